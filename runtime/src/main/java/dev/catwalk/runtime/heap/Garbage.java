package dev.catwalk.runtime.heap;

import java.lang.ref.WeakReference;

/** Tells garbage from live objects, by getting the JVM to collect it. */
public final class Garbage {
  private static final int FILLER_BYTES = 16 * 1024;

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
    WeakReference<Object> canary = new WeakReference<>(new Object());
    for (long left = freeBytes(); left > 0 && !canary.refersTo(null); left -= FILLER_BYTES) {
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
