package dev.catwalk.runtime.recorder;

/** A time in which a collector stopped the game. The JVM gives it to the millisecond. */
public record GcPause(String collector, String cause, long startNanos, long endNanos) {
  long nanosWithin(long from, long to) {
    return Math.max(0, Math.min(endNanos - from, to - from) - Math.max(startNanos - from, 0));
  }

  boolean wasAskedFor() {
    return cause.equals("System.gc()");
  }
}
