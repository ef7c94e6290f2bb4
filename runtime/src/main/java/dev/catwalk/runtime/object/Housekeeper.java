package dev.catwalk.runtime.object;

import dev.catwalk.runtime.base.Workers;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicBoolean;

/** The thread that hashes new entries, and frees those of the dead after each collection. */
public final class Housekeeper implements Runnable {
  private static final long PERIOD_MILLIS = 50;

  /** A concurrent collector may clear old references without touching a young canary. */
  private static final int PERIODS_BETWEEN_SWEEPS = 100;

  private final AtomicBoolean started = new AtomicBoolean();
  private final Registry registry;
  private final Workers workers;

  public Housekeeper(Registry registry, Workers workers) {
    this.registry = registry;
    this.workers = workers;
  }

  public void startOnce() {
    if (!started.getAndSet(true)) {
      workers.start("objects", this);
    }
  }

  @Override
  public void run() {
    try {
      while (true) {
        WeakReference<Object> canary = new WeakReference<>(new Object());
        for (int i = 0; i < PERIODS_BETWEEN_SWEEPS && !canary.refersTo(null); i++) {
          registry.hashAll();
          Thread.sleep(PERIOD_MILLIS);
        }
        registry.sweep();
      }
    } catch (InterruptedException detached) {
      // The thread ends here.
    }
  }
}
