package dev.catwalk.runtime.recorder;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.log.Category;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.probe.Weaver;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;

/** Explains, saves, logs and announces hitches, on a thread apart from the one that samples. */
final class HitchReporter {
  /** Time for some more frames, and for the JVM to tell of a collection. */
  private static final long AFTERMATH_NANOS = MILLISECONDS.toNanos(500);

  private static final int MAX_WAITING = 256;
  private static final long STOP_MILLIS = 2000;

  private final AtomicInteger waiting = new AtomicInteger();
  private final CountDownLatch closing = new CountDownLatch(1);
  private final Recorder recorder;
  private final Weaver weaver;
  private final Log log;
  private final Category category;
  private final HitchFiles files;
  private final Health health;
  private final ExecutorService thread;

  HitchReporter(
      Recorder recorder, Weaver weaver, Log log, HitchFiles files, Workers workers, Health health) {
    this.recorder = recorder;
    this.weaver = weaver;
    this.log = log;
    this.files = files;
    this.health = health;
    category = log.categories().named("LogHitch");
    thread = workers.pool("hitch reports", 1);
  }

  /** The frame is not touched again by the caller. */
  void report(SlowFrame frame, long endNanos, long workNanos) {
    // A hang is no effect of compiling, though it may have begun during that.
    if (!frame.reported && weaver.disturbed(endNanos - workNanos, endNanos)) {
      return;
    }
    recorder.countHitch();
    if (waiting.get() < MAX_WAITING && !thread.isShutdown()) {
      waiting.incrementAndGet();
      thread.execute(() -> explain(frame, endNanos, workNanos));
    }
  }

  /** Reports at once what waits. */
  void close() throws InterruptedException {
    closing.countDown();
    thread.shutdown();
    if (!thread.awaitTermination(STOP_MILLIS, MILLISECONDS)) {
      thread.shutdownNow();
    }
  }

  private void explain(SlowFrame frame, long endNanos, long workNanos) {
    try {
      boolean unused = closing.await(endNanos + AFTERMATH_NANOS - System.nanoTime(), NANOSECONDS);
      List<String> commands = recorder.ownWork().during(endNanos - workNanos, endNanos);
      Hitch hitch = save(Diagnosis.of(frame, endNanos, workNanos, recorder.pauses(), commands));
      List<String> lines = new ArrayList<>(hitch.stack());
      if (hitch.file() != null) {
        lines.add("Timeline: " + hitch.file());
      }
      log.write(category, Verbosity.WARNING, hitch.summary(), lines);
      recorder.announce(hitch);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      waiting.decrementAndGet();
    }
  }

  private Hitch save(Hitch hitch) {
    try {
      return files.isDue() ? hitch.savedIn(files.save(recorder.around(hitch))) : hitch;
    } catch (IllegalStateException e) {
      health.report("A hitch's timeline is not saved", e);
      return hitch;
    }
  }
}
