package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.base.Workers;
import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps a few pixel arrays between shots, since a fresh one costs milliseconds. */
final class PixelBuffers {
  private static final int MAX_SPARE = 2;
  private static final long KEEP_MILLIS = 10_000;

  private final Deque<int[]> spare = new ArrayDeque<>();
  private final Workers workers;
  private boolean sweeping;
  private boolean usedLately;

  PixelBuffers(Workers workers) {
    this.workers = workers;
  }

  int[] take(int length) {
    int[] kept;
    synchronized (this) {
      kept = spare.poll();
    }
    return kept != null && kept.length == length ? kept : new int[length];
  }

  synchronized void giveBack(int[] pixels) {
    if (spare.size() < MAX_SPARE) {
      spare.push(pixels);
    }
    usedLately = true;
    if (!sweeping) {
      sweeping = true;
      workers.start("screenshot buffers", this::dropWhenIdle);
    }
  }

  private synchronized void dropWhenIdle() {
    try {
      while (usedLately) {
        usedLately = false;
        wait(KEEP_MILLIS);
      }
    } catch (InterruptedException detached) {
      Thread.currentThread().interrupt();
    } finally {
      spare.clear();
      sweeping = false;
    }
  }
}
