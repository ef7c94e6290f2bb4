package dev.catwalk.runtime.recorder;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A frame that took longer than the threshold.
 *
 * @param millis the time of its work, which leaves out idle time within the span
 * @param hung whether it was still running when it was reported
 * @param cause a method, a collection or Catwalk itself, in words
 * @param stack the lines of a sample that shows the cause; empty if there is none
 * @param file the record around it; null if that was not saved
 */
public record Hitch(
    long frame,
    long startNanos,
    long endNanos,
    double millis,
    boolean hung,
    String cause,
    List<String> stack,
    @Nullable Path file) {

  /** One line, for the log and the notification. */
  public String summary() {
    return String.format(
        Locale.ROOT,
        "Hitch: frame %d %s %.0f ms. Likely cause: %s",
        frame,
        hung ? "is still running after" : "took",
        millis,
        cause);
  }

  Hitch savedIn(Path saved) {
    return new Hitch(frame, startNanos, endNanos, millis, hung, cause, stack, saved);
  }
}
