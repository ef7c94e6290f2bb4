package dev.catwalk.runtime.recorder;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.catwalk.runtime.frame.FrameSource;
import dev.catwalk.runtime.frame.FrameTime;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.frame.GameThread;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Samples the game's thread once a frame has used half of the threshold. It sleeps until then, so
 * the game's thread has nothing to signal.
 */
final class HitchWatcher implements Runnable {
  private static final long MIN_PAUSE_NANOS = MILLISECONDS.toNanos(2);
  private static final long MAX_PAUSE_NANOS = MILLISECONDS.toNanos(50);

  private final Frames frames;
  private final GcPauses pauses;
  private final LongSupplier thresholdNanos;
  private final HitchReporter reporter;
  private final long sinceNanos = System.nanoTime();
  private long nextNumber;
  private @Nullable SlowFrame watched;

  /** How long the last frame ran before its {@code frame} rule's method. */
  private long lastGapNanos;

  private long lastPauseNanos;
  private long lastPauseSeenNanos;

  HitchWatcher(
      Frames frames, GcPauses pauses, LongSupplier thresholdNanos, HitchReporter reporter) {
    this.frames = frames;
    this.pauses = pauses;
    this.thresholdNanos = thresholdNanos;
    this.reporter = reporter;
    nextNumber = Math.max(0, frames.count() - 1);
  }

  @Override
  public void run() {
    while (!Thread.currentThread().isInterrupted()) {
      long threshold = thresholdNanos.getAsLong();
      Frames.Running running = frames.running();
      long paused = pauses.poll();
      if (paused > 0) {
        lastPauseNanos = paused;
        lastPauseSeenNanos = System.nanoTime();
      }
      judgeFinished(threshold);
      long pause = running == null ? threshold / 2 : watch(running, threshold);
      LockSupport.parkNanos(Math.max(MIN_PAUSE_NANOS, Math.min(pause, MAX_PAUSE_NANOS)));
    }
    judgeFinished(thresholdNanos.getAsLong());
  }

  private void judgeFinished(long threshold) {
    for (FrameTime frame : frames.since(nextNumber)) {
      nextNumber = frame.number() + 1;
      lastGapNanos = frame.enteredNanos() - frame.startNanos();
      SlowFrame seen = seenOf(frame.number(), frame.startNanos());
      if (seen == watched) {
        // Its samples may refer to the game's classes.
        watched = null;
      }
      long work = seen.workIn(frame);
      // A collection that ended the game's rest has most likely prolonged it.
      if (lastPauseSeenNanos - frame.startNanos() > 0
          && frame.enteredNanos() - lastPauseSeenNanos < threshold / 2) {
        work = Math.min(work + lastPauseNanos, frame.nanos());
      }
      // Of a frame that began before the watch, only the part since then can be explained.
      if (work > threshold && frame.endNanos() - sinceNanos > threshold && !seen.reported) {
        reporter.report(seen, frame.endNanos(), work);
      }
    }
  }

  /** Returns the time until the next look. */
  private long watch(Frames.Running running, long threshold) {
    long age = System.nanoTime() - running.startNanos();
    if (age < threshold / 2 || running.number() < nextNumber) {
      return threshold / 2 - age;
    }
    SlowFrame frame = seenOf(running.number(), running.startNanos());
    watched = frame;
    Thread thread = frames.thread();
    FrameSource source = frames.source();
    if (frame.reported || thread == null || source == null) {
      return MAX_PAUSE_NANOS;
    }
    Thread.State state = thread.getState();
    StackTraceElement[] stack = thread.getStackTrace();
    long now = System.nanoTime();
    Frames.Running after = frames.running();
    if (after == null || after.startNanos() != running.startNanos()) {
      return 0;
    }
    boolean sleeps = state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING;
    if (stack.length == 0 || (!running.inMethod() && rests(stack, sleeps, source, age))) {
      frame.sawIdle(now);
      return Math.max(threshold / 4, age / 16);
    }
    frame.sawWork(now, stack);
    if (frame.workSoFar() > Math.max(threshold, GameThread.PATIENCE.toNanos())) {
      frame.reported = true;
      reporter.report(frame, now, frame.workSoFar());
    }
    return Math.max(threshold / 12, frame.workSoFar() / 32);
  }

  /**
   * A {@code frame} rule does not tell where work starts. Outside its method, the game rests if the
   * loop itself waits, or if it sleeps about as long as it did before the last frame.
   */
  private boolean rests(StackTraceElement[] stack, boolean sleeps, FrameSource source, long age) {
    List<StackTraceElement> loop = source.callers();
    boolean waitsForInput = stack[0].isNativeMethod() && isInputOutput(stack[0].getClassName());
    if (loop.isEmpty() || !(sleeps || waitsForInput)) {
      return false;
    }
    if (sleeps && age < 2 * lastGapNanos) {
      return true;
    }
    return Arrays.stream(stack)
        .filter(Culprit::isOfGameOrEngine)
        .findFirst()
        .map(Culprit::key)
        .map(waiter -> loop.stream().map(Culprit::key).anyMatch(waiter::equals))
        .orElse(true);
  }

  private static boolean isInputOutput(String className) {
    return className.startsWith("java.io.") || className.startsWith("sun.nio.ch.");
  }

  private SlowFrame seenOf(long number, long startNanos) {
    SlowFrame frame = watched;
    return frame != null && frame.number == number && frame.startNanos == startNanos
        ? frame
        : new SlowFrame(number, startNanos);
  }
}
