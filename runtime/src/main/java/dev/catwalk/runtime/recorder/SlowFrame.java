package dev.catwalk.runtime.recorder;

import dev.catwalk.runtime.frame.FrameTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the watcher has seen of one frame while it ran. */
final class SlowFrame {
  private static final int MAX_SAMPLES = 64;
  private static final int MAX_DEPTH = 256;

  final long number;
  final long startNanos;
  final List<List<StackTraceElement>> samples = new ArrayList<>();
  boolean reported;

  private long seenNanos;
  private long idleNanos;
  private boolean idleAtLastLook;
  private int stride = 1;
  private int looks;

  SlowFrame(long number, long startNanos) {
    this.number = number;
    this.startNanos = startNanos;
    seenNanos = startNanos;
  }

  void sawIdle(long now) {
    idleNanos += now - seenNanos;
    seenNanos = now;
    idleAtLastLook = true;
  }

  /** A long frame keeps samples spread over all of it. */
  void sawWork(long now, StackTraceElement[] stack) {
    seenNanos = now;
    idleAtLastLook = false;
    if (looks++ % stride == 0) {
      samples.add(List.of(Arrays.copyOf(stack, Math.min(stack.length, MAX_DEPTH))));
    }
    if (samples.size() == MAX_SAMPLES) {
      for (int i = MAX_SAMPLES - 1; i > 0; i -= 2) {
        samples.remove(i);
      }
      stride *= 2;
    }
  }

  long workSoFar() {
    return seenNanos - startNanos - idleNanos;
  }

  long workIn(FrameTime frame) {
    long unseenIdle = idleAtLastLook ? Math.max(0, frame.enteredNanos() - seenNanos) : 0;
    return frame.nanos() - idleNanos - unseenIdle;
  }
}
