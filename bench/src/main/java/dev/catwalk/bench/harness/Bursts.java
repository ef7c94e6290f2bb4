package dev.catwalk.bench.harness;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/** Times a call as a game makes it: 1,000 in a row, then nothing until the next frame. */
public final class Bursts {
  private static final int PER_FRAME = 1000;
  private static final int WARM_UP_FRAMES = 500;
  private static final int SETTLING_FRAMES = 20;
  private static final int TIMED_FRAMES = 60;
  private static final long FRAME_NANOS = 1_000_000_000 / 60;

  /** How many calls {@link #measure} makes. */
  public static final int CALLS = (WARM_UP_FRAMES + SETTLING_FRAMES + TIMED_FRAMES) * PER_FRAME;

  private Bursts() {}

  /** Prints the calling thread's time and bytes for a call, in the median frame and on average. */
  public static void measure(IntConsumer call) {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    play(call, new double[WARM_UP_FRAMES], FRAME_NANOS / 8);
    play(call, new double[SETTLING_FRAMES], FRAME_NANOS);
    double[] nanos = new double[TIMED_FRAMES];
    long before = threads.getCurrentThreadAllocatedBytes();
    play(call, nanos, FRAME_NANOS);
    double bytes = (double) (threads.getCurrentThreadAllocatedBytes() - before);
    Readings.print(Readings.NANOS, Readings.median(nanos) / PER_FRAME);
    Readings.print(Readings.BYTES, bytes / TIMED_FRAMES / PER_FRAME);
  }

  private static void play(IntConsumer call, double[] nanos, long frameNanos) {
    for (int frame = 0; frame < nanos.length; frame++) {
      long start = System.nanoTime();
      burst(call, frame * PER_FRAME);
      nanos[frame] = (double) (System.nanoTime() - start);
      sleepUntil(start + frameNanos);
    }
  }

  /** Takes a value of {@link System#nanoTime}. */
  public static void sleepUntil(long end) {
    while (end - System.nanoTime() > 0) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }

  private static void burst(IntConsumer call, int first) {
    for (int i = 0; i < PER_FRAME; i++) {
      call.accept(first + i);
    }
  }
}
