package dev.catwalk.runtime.heap;

import java.lang.ref.WeakReference;
import java.util.concurrent.locks.LockSupport;

/** Tells garbage from live objects, by getting the JVM to collect it. */
public final class Garbage {
  private static final int FILLER_BYTES = 16 * 1024;
  private static final int COLLECTION_TRIES = 100;
  private static final long BETWEEN_TRIES_NANOS = 3_000_000;

  /** The count of used bytes also wavers a little between collections. */
  private static final int LEAST_FREED_BYTES = 1 << 20;

  private Garbage() {}

  /** Counts garbage as used. */
  public static long usedBytes() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory();
  }

  public static long freeBytes() {
    return Runtime.getRuntime().maxMemory() - usedBytes();
  }

  /**
   * Brings the game's next young collection forward. Java has no call for that, so this allocates.
   */
  public static void collectYoung(long maxBytes) {
    // Not a weak canary: one that is promoted outlives every young collection.
    long most = 0;
    for (long left = Math.min(freeBytes(), maxBytes), used; left > 0; left -= FILLER_BYTES) {
      used = usedBytes();
      if (used < most - LEAST_FREED_BYTES) {
        return;
      }
      most = Math.max(most, used);
      // A referent escapes, so the compiler cannot drop the allocation.
      new WeakReference<>(new byte[FILLER_BYTES]).clear();
    }
  }

  /**
   * Stops the game on most collectors, and returns false if no full collection came of it. JDK 17
   * drops the request while native code pins an array, as Java2D does, and runs a young collection
   * instead. So this asks again, with a canary too large for G1's young generation.
   */
  public static boolean collectAll() {
    int canaryBytes = regionBytes() * 3 / 4;
    int length = freeBytes() > 8L * canaryBytes ? canaryBytes / Integer.BYTES : 0;
    WeakReference<Object> canary = new WeakReference<>(new Object[length]);
    for (int i = 0; i < COLLECTION_TRIES && !canary.refersTo(null); i++) {
      System.gc();
      LockSupport.parkNanos(BETWEEN_TRIES_NANOS);
    }
    return canary.refersTo(null);
  }

  /** G1's default: a 2048th of the heap, rounded up to a power of two from 1 to 32 MB. */
  static int regionBytes() {
    long share = Math.min(Math.max(Runtime.getRuntime().maxMemory() / 2048, 1 << 20), 32 << 20);
    return Integer.highestOneBit(2 * (int) share - 1);
  }
}
