package dev.catwalk.bench.object;

import com.sun.management.ThreadMXBean;
import dev.catwalk.bench.harness.Readings;
import java.lang.management.ManagementFactory;
import javax.management.JMException;

/** Ticks a world as fast as it can. */
final class Ticks {
  static final String COUNT = "ticks";

  private static final long WARM_UP_NANOS = 1_500_000_000;
  private static final int TIMED_FRAMES = 500;

  private Ticks() {}

  public static void main(String[] arguments) throws JMException {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    World world = new World(Entity.Shape.valueOf(arguments[0]));
    for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
      world.frame(0);
    }
    double[] nanos = new double[TIMED_FRAMES];
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int frame = 0; frame < nanos.length; frame++) {
      long start = System.nanoTime();
      world.frame(0);
      nanos[frame] = (double) (System.nanoTime() - start);
    }
    double bytes = (double) (threads.getCurrentThreadAllocatedBytes() - before);
    Readings.print(Readings.NANOS, Readings.median(nanos) / World.SIZE);
    Readings.print(Readings.BYTES, bytes / TIMED_FRAMES / World.SIZE);
    Readings.print(COUNT, (double) world.ticks());
    world.checkCounts();
  }
}
