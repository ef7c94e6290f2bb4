package dev.catwalk.runtime.frame;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Counts the frames of the strongest source that is drawing. */
public final class Frames {
  /** After this much silence from the leading source, a weaker one takes over. */
  private static final long HANDOVER_NANOS = TimeUnit.SECONDS.toNanos(2);

  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final AtomicLong count = new AtomicLong();
  private volatile @Nullable FrameSource source;
  private volatile WeakReference<Thread> thread = new WeakReference<>(null);
  private volatile long lastEndNanos;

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
    }
    if (!thread.refersTo(Thread.currentThread())) {
      thread = new WeakReference<>(Thread.currentThread());
    }
    lastEndNanos = now;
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
}
