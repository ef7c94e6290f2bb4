package dev.catwalk.runtime.frame;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/** Counts the frames of the strongest source that is drawing, and keeps the last ones' times. */
public final class Frames {
  /** After this much silence from the leading source, a weaker one takes over. */
  private static final long HANDOVER_NANOS = TimeUnit.SECONDS.toNanos(2);

  private static final int KEPT = 4096;
  private static final int TIMES = 3;
  private static final long NEVER = Long.MIN_VALUE;

  private final AtomicLongArray times = new AtomicLongArray(KEPT * TIMES);
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final AtomicLong count = new AtomicLong();
  private volatile @Nullable FrameSource source;
  private volatile WeakReference<Thread> thread = new WeakReference<>(null);
  private volatile long lastEndNanos;
  private volatile long startNanos = NEVER;
  private volatile long enteredNanos = NEVER;

  /** The frame in progress. {@code inMethod} tells that a {@code frame} rule's method runs. */
  public record Running(long number, long startNanos, boolean inMethod) {}

  /** Work on a frame starts now: the time since the last one was idle. */
  public void begin(FrameSource from) {
    if (leads(from)) {
      startNanos = System.nanoTime();
    }
  }

  /** No frame is in progress until {@link #begin}. */
  public void idle(FrameSource from) {
    if (leads(from)) {
      startNanos = NEVER;
    }
  }

  /** A {@code frame} rule's method has been called. */
  public void enter(FrameSource from) {
    if (source == from) {
      enteredNanos = System.nanoTime();
      if (startNanos == NEVER) {
        startNanos = enteredNanos;
      }
    }
  }

  /** Called on the thread that has just drawn or simulated a frame. */
  public void end(FrameSource from) {
    long now = System.nanoTime();
    FrameSource leader = source;
    if (leader != from) {
      boolean leaderHolds =
          leader != null
              && leader.rank().compareTo(from.rank()) >= 0
              && (leader.rank() == FrameSource.Rank.NAMED_BY_USER
                  || now - lastEndNanos < HANDOVER_NANOS);
      if (leaderHolds) {
        return;
      }
      source = from;
      startNanos = NEVER;
      enteredNanos = NEVER;
    }
    if (!thread.refersTo(Thread.currentThread())) {
      thread = new WeakReference<>(Thread.currentThread());
    }
    lastEndNanos = now;
    keep(now);
    // A widget toolkit draws only on demand.
    startNanos = from.rank() == FrameSource.Rank.WIDGETS ? NEVER : now;
    enteredNanos = NEVER;
    count.incrementAndGet();
    for (Runnable listener : listeners) {
      listener.run();
    }
  }

  /** Makes a source known that may be idle, unless another is known already. */
  public void offer(FrameSource idle) {
    if (source == null) {
      source = idle;
    }
  }

  public void withdraw(FrameSource gone) {
    if (source == gone) {
      source = null;
      startNanos = NEVER;
      thread = new WeakReference<>(null);
    }
  }

  /** The listener runs on the game's thread after each counted frame. */
  public void onEnd(Runnable listener) {
    listeners.add(listener);
  }

  public long count() {
    return count.get();
  }

  public @Nullable FrameSource source() {
    return source;
  }

  /** The thread that ended the last frame. */
  public @Nullable Thread thread() {
    return thread.get();
  }

  /** Null while the game is idle. */
  public @Nullable Running running() {
    long number = count.get();
    long start = startNanos;
    return start == NEVER ? null : new Running(number, start, enteredNanos != NEVER);
  }

  /** The kept frames from this number on, oldest first. */
  public List<FrameTime> since(long firstNumber) {
    long end = count.get();
    List<FrameTime> frames = new ArrayList<>();
    for (long number = Math.max(firstNumber, Math.max(0, end - KEPT)); number < end; number++) {
      int at = slot(number);
      FrameTime frame = new FrameTime(number, times.get(at), times.get(at + 1), times.get(at + 2));
      boolean overwritten = count.get() - number >= KEPT;
      // The start of a source's first frame is unknown.
      if (!overwritten && frame.startNanos() != NEVER) {
        frames.add(frame);
      }
    }
    return frames;
  }

  private boolean leads(FrameSource from) {
    return source == from
        && (from.rank() == FrameSource.Rank.WIDGETS || thread.refersTo(Thread.currentThread()));
  }

  private void keep(long now) {
    int at = slot(count.get());
    long start = startNanos;
    long entered = enteredNanos;
    times.setRelease(at, start);
    times.setRelease(at + 1, entered == NEVER ? start : entered);
    times.setRelease(at + 2, now);
  }

  private static int slot(long number) {
    return (int) (number % KEPT) * TIMES;
  }
}
