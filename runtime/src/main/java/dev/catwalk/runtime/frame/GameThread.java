package dev.catwalk.runtime.frame;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Promise;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.probe.Dispatcher;
import dev.catwalk.runtime.text.Escapes;
import java.time.Duration;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs work that calls the game's code: between frames, in slices that the player cannot feel, or
 * on a worker where no frame source is known. The caller gives up when the work stands still.
 */
public final class GameThread {
  public static final Duration PATIENCE = Duration.ofSeconds(5);

  private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
  private static final int STACK_LINES = 15;

  private final Queue<Job> jobs = new ConcurrentLinkedQueue<>();
  private final Queue<Job> syncedJobs = new ConcurrentLinkedQueue<>();

  final SyncPoint syncPoint =
      new SyncPoint(() -> !syncedJobs.isEmpty(), () -> runSliceOf(syncedJobs));
  private final Frames frames;
  private final Dispatcher dispatcher;
  private final Workers workers;

  public GameThread(Frames frames, Dispatcher dispatcher, Workers workers) {
    this.frames = frames;
    this.dispatcher = dispatcher;
    this.workers = workers;
    frames.onEnd(this::runSlice);
  }

  public void run(Runnable work) {
    forEach(1, step -> work.run());
  }

  /** Runs the steps from 0 to {@code count - 1} in order, and waits for the last. */
  public void forEach(int count, IntConsumer step) {
    Job job = new Job(count, step);
    FrameSource source = frames.source();
    Thread thread = frames.thread();
    if (count == 0 || thread == Thread.currentThread()) {
      dispatcher.quietly(() -> job.runFor(Long.MAX_VALUE));
    } else if (source == null || (thread != null && hasEnded(thread, source))) {
      thread = workers.start("query", () -> job.runFor(Long.MAX_VALUE));
    } else {
      jobs.add(job);
      source.wake(this::runSlice);
    }
    job.await(thread, jobs);
  }

  /**
   * As {@link #forEach} for steps that write fields, which a {@code sync} rule may place elsewhere.
   */
  public void write(int count, IntConsumer step) {
    if (!syncPoint.isInUse()) {
      forEach(count, step);
      return;
    }
    Job job = new Job(count, step);
    syncedJobs.add(job);
    // The game's threads take a slice as they leave the method. This one serves while they idle.
    workers.start(
        "sync",
        () -> {
          while (!job.done.isDone()) {
            syncPoint.tryWork();
            LockSupport.parkNanos(SLICE_NANOS);
          }
        });
    job.await(syncPoint.lastThread(), syncedJobs);
  }

  /** The refusal for anything that waited {@link #PATIENCE} in vain, with the thread's stack. */
  public static IllegalStateException notAnswering(@Nullable Thread thread) {
    StringBuilder text = new StringBuilder("The game's thread did not answer within ");
    text.append(PATIENCE.toSeconds()).append(" s. Resume the game and try again.");
    if (thread != null) {
      text.append("\nThread \"").append(Escapes.oneLine(thread.getName())).append("\" is at:");
      Arrays.stream(thread.getStackTrace())
          .limit(STACK_LINES)
          .forEach(frame -> text.append("\n  ").append(frame));
    }
    return new IllegalStateException(text.toString());
  }

  /** A widget toolkit replaces its thread as needed. */
  private static boolean hasEnded(Thread thread, FrameSource source) {
    return !thread.isAlive() && source.rank() != FrameSource.Rank.WIDGETS;
  }

  private void runSliceOf(Queue<Job> queue) {
    Job job = queue.poll();
    if (job != null) {
      dispatcher.quietly(() -> job.runFor(SLICE_NANOS));
      if (!job.done.isDone()) {
        queue.add(job);
      }
    }
  }

  private void runSlice() {
    runSliceOf(jobs);
    FrameSource source = frames.source();
    if (source != null && !jobs.isEmpty()) {
      source.wake(this::runSlice);
    }
  }

  private static final class Job {
    private final Promise<Boolean> done = new Promise<>();
    private final AtomicInteger next = new AtomicInteger();
    private final int count;
    private final IntConsumer step;

    Job(int count, IntConsumer step) {
      this.count = count;
      this.step = step;
    }

    void runFor(long nanos) {
      long start = System.nanoTime();
      try {
        while (next.get() < count) {
          if (done.isDone() || System.nanoTime() - start > nanos) {
            return;
          }
          step.accept(next.getAndIncrement());
        }
        done.complete(true);
      } catch (Throwable failure) {
        done.completeExceptionally(failure);
      }
    }

    /** A job that is given up on takes no further step. */
    void await(@Nullable Thread thread, Queue<Job> queue) {
      try {
        await(thread);
      } finally {
        done.cancel(false);
        queue.remove(this);
      }
    }

    private void await(@Nullable Thread thread) {
      while (true) {
        int before = next.get();
        try {
          done.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
          return;
        } catch (TimeoutException e) {
          // The step that hangs has been counted too.
          if (next.get() - before <= 1) {
            throw notAnswering(thread);
          }
        } catch (ExecutionException e) {
          throw Failures.passedOn(e);
        } catch (InterruptedException e) {
          throw Failures.cancelled(e);
        }
      }
    }
  }
}
