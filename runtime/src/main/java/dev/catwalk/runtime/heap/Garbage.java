package dev.catwalk.runtime.heap;

import java.lang.ref.WeakReference;

/** Tells garbage from live objects, by getting the JVM to collect it. */
public final class Garbage {
  private static final int FILLER_BYTES = 16 * 1024;

  /** The count of used bytes also wavers a little between collections. */
  private static final int LEAST_FREED_BYTES = 1 << 20;

  private Garbage() {}

  /** Counts garbage as used. */
  public static long usedBytes() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory();
  }

  static long freeBytes() {
    return Runtime.getRuntime().maxMemory() - usedBytes();
  }

  /**
   * Brings the game's next young collection forward. Java has no call for that, so this allocates.
   */
  public static void collectYoung() {
    // Not a weak canary: one that is promoted outlives every young collection.
    long most = 0;
    for (long left = freeBytes(), used; left > 0; left -= FILLER_BYTES) {
      used = usedBytes();
      if (used < most - LEAST_FREED_BYTES) {
        return;
      }
      most = Math.max(most, used);
      // A referent escapes, so the compiler cannot drop the allocation.
      new WeakReference<>(new byte[FILLER_BYTES]).clear();
    }
  }

  /** Stops the game on most collectors. Returns false if the JVM ignores the request. */
  public static boolean collectAll() {
    WeakReference<Object> canary = new WeakReference<>(new Object());
    System.gc();
    return canary.refersTo(null);
  }
}
