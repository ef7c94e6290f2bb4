package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjIntConsumer;

/** Hands copies of pictures to the game's listeners on one thread, which no shot waits for. */
final class PixelListeners {
  /** Beside one picture of any size. */
  private final long maxBytes = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 16);

  private final Set<ObjIntConsumer<int[]>> listeners =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
  private final AtomicLong queuedBytes = new AtomicLong();
  private final ExecutorService thread;
  private final Health health;

  PixelListeners(Workers workers, Health health) {
    this.thread = workers.pool("screenshot listeners", 1);
    this.health = health;
  }

  void set(ObjIntConsumer<int[]> listener, boolean wanted) {
    if (wanted) {
      listeners.add(listener);
    } else {
      listeners.remove(listener);
    }
  }

  /** The pixels are reused after the call. */
  void offer(int[] pixels, int width) {
    if (listeners.isEmpty()) {
      return;
    }
    long bytes = (long) Integer.BYTES * pixels.length;
    try {
      if (queuedBytes.getAndAdd(bytes) > maxBytes) {
        queuedBytes.addAndGet(-bytes);
        health.report("The game's screenshot listeners are too slow, and missed a picture.");
        return;
      }
      int[] copy = pixels.clone();
      thread.execute(() -> deliver(copy, width, bytes));
    } catch (OutOfMemoryError | RejectedExecutionException failure) {
      queuedBytes.addAndGet(-bytes);
      health.report("The game's screenshot listeners missed a picture", failure);
    }
  }

  void close() {
    thread.shutdown();
  }

  private void deliver(int[] pixels, int width, long bytes) {
    try {
      for (int i = 0; i < pixels.length; i++) {
        pixels[i] |= 0xFF000000;
      }
      for (ObjIntConsumer<int[]> listener : new ArrayList<>(listeners)) {
        listener.accept(pixels, width);
      }
    } finally {
      queuedBytes.addAndGet(-bytes);
      // A detach interrupts once, and the pool would forget that before the next picture.
      if (Thread.currentThread().isInterrupted()) {
        thread.shutdownNow();
      }
    }
  }
}
