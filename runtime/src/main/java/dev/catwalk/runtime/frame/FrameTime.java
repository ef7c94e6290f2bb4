package dev.catwalk.runtime.frame;

/**
 * One finished frame, in {@link System#nanoTime} values.
 *
 * @param number what the log lines of this frame carry
 * @param startNanos the end of the frame before, or of the idle time after that
 * @param enteredNanos when a {@code frame} rule's method began; the start for any other source
 */
public record FrameTime(long number, long startNanos, long enteredNanos, long endNanos) {
  public long nanos() {
    return endNanos - startNanos;
  }

  public double millis() {
    return nanos() / 1e6;
  }
}
