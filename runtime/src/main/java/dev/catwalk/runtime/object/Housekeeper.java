package dev.catwalk.runtime.object;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.log.Log;
import java.lang.ref.WeakReference;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The thread that hashes new entries, and frees those of the dead after each collection. */
public final class Housekeeper implements Runnable {
  private static final long PERIOD_MILLIS = 50;

  /** A concurrent collector may clear old references without touching a young canary. */
  private static final int PERIODS_BETWEEN_SWEEPS = 100;

  /** A sweep reads every entry, so in a large registry it skips some collections. */
  private static final int REST_FACTOR = 5;

  /** New objects in one period. */
  private static final long FLOOD = 20_000;

  private final AtomicBoolean started = new AtomicBoolean();
  private final Registry registry;
  private final Workers workers;
  private final Log log;
  private boolean hasWarned;

  public Housekeeper(Registry registry, Workers workers, Log log) {
    this.log = log;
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
          long serial = registry.lastSerial();
          Thread.sleep(PERIOD_MILLIS);
          hashUnlessFlooded(serial);
        }
        warnOfFlood();
        long start = System.nanoTime();
        registry.sweep();
        TimeUnit.NANOSECONDS.sleep(REST_FACTOR * (System.nanoTime() - start));
      }
    } catch (InterruptedException detached) {
      // The thread ends here.
    }
  }

  private void warnOfFlood() {
    if (!hasWarned && registry.displaced() > 0) {
      hasWarned = true;
      log.say(
          Verbosity.WARNING,
          "Tracked objects are made so fast that their entries would fill the heap. The oldest give way,"
              + " and a query searches the heap for them. One that only a local variable holds is then missed.");
    }
  }

  /** Most of a flood dies unasked for, and hashing it would take a core from the collector. */
  private void hashUnlessFlooded(long serialBefore) {
    while ((registry.isAskedInCalls() || registry.lastSerial() - serialBefore < FLOOD)
        && registry.hashBatch()) {
      Thread.onSpinWait();
    }
  }
}
