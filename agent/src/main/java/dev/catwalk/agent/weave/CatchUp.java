package dev.catwalk.agent.weave;

import dev.catwalk.runtime.base.Workers;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Weaves loaded classes that a plan has missed. It takes another thread, since the JVM does not
 * call a transformer from inside itself.
 */
final class CatchUp {
  private static final long SOON_MILLIS = 100;

  /** The worker may need a lock that the loading thread holds, so the wait must end. */
  private static final long MAX_WAIT_MILLIS = 500;

  private final AtomicBoolean pending = new AtomicBoolean();
  private final Workers workers;
  private final Runnable pass;

  CatchUp(Workers workers, Runnable pass) {
    this.workers = workers;
    this.pass = pass;
  }

  /** Holds up the class that is loading, so that its first calls are seen too. */
  void now() {
    Thread worker = workers.start("weaver", pass);
    if (!Workers.isOurs(Thread.currentThread())) {
      Workers.await(worker, MAX_WAIT_MILLIS);
    }
  }

  void soon() {
    if (pending.compareAndSet(false, true)) {
      workers.start("weaver", this::passLater);
    }
  }

  private void passLater() {
    try {
      Thread.sleep(SOON_MILLIS);
    } catch (InterruptedException detached) {
      return;
    }
    pending.set(false);
    pass.run();
  }
}
