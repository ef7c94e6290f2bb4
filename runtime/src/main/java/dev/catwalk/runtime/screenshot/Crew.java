package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.LongSupplier;

/**
 * Shares the pieces of one job between the calling thread and helpers. The helpers only use cores
 * that are idle: once any of the crew has had to wait for its core, the caller goes on alone.
 */
final class Crew {
  /** A thread that keeps the core for longer has real work to do. */
  private static final long CROWDED_NANOS = 500_000;

  private final Executor pool;
  private final int helpers;
  private final LongSupplier giveWay;
  private volatile boolean isCrowded;

  Crew(Executor pool, int helpers) {
    this(pool, helpers, Workers::giveWay);
  }

  /** The last argument offers the core to other threads, and tells for how long they took it. */
  Crew(Executor pool, int helpers, LongSupplier giveWay) {
    this.pool = pool;
    this.helpers = helpers;
    this.giveWay = giveWay;
  }

  /** A piece calls this between its steps. */
  void pause() {
    if (giveWay.getAsLong() > CROWDED_NANOS) {
      isCrowded = true;
    }
  }

  /** Gives the results in the order of the pieces. */
  <T> List<T> run(List<Callable<T>> pieces) {
    List<FutureTask<T>> tasks = new ArrayList<>();
    for (Callable<T> piece : pieces) {
      tasks.add(new FutureTask<>(piece));
    }
    try {
      for (int i = 0; i < Math.min(helpers, tasks.size() - 1); i++) {
        pool.execute(() -> help(tasks));
      }
    } catch (RejectedExecutionException closing) {
      // This thread does all the work.
    }
    // A task that another thread has taken returns at once, so nobody waits for a busy pool.
    tasks.forEach(FutureTask::run);
    List<T> results = new ArrayList<>();
    for (FutureTask<T> task : tasks) {
      results.add(resultOf(task));
    }
    return results;
  }

  private <T> void help(List<FutureTask<T>> tasks) {
    pause();
    for (int i = 0; i < tasks.size() && !isCrowded; i++) {
      tasks.get(i).run();
    }
  }

  private static <T> T resultOf(FutureTask<T> task) {
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw Failures.passedOn(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(Screenshots.STOPPED, e);
    }
  }
}
