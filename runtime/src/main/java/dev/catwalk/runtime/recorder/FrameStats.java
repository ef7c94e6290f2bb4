package dev.catwalk.runtime.recorder;

import dev.catwalk.runtime.frame.FrameTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The frames that ended in the last seconds. All numbers are 0 if there are none.
 *
 * @param perSecond counts idle time too, so it falls while a game draws nothing
 */
public record FrameStats(
    int frames, double perSecond, double mean, double p50, double p95, double p99, double max) {
  public static final int SECONDS = 5;

  static FrameStats of(List<FrameTime> kept, long now) {
    long window = TimeUnit.SECONDS.toNanos(SECONDS);
    double[] millis =
        kept.stream()
            .filter(frame -> now - frame.endNanos() < window)
            .mapToDouble(FrameTime::millis)
            .sorted()
            .toArray();
    if (millis.length == 0) {
      return new FrameStats(0, 0, 0, 0, 0, 0, 0);
    }
    long span = Math.max(1, Math.min(window, now - kept.get(0).startNanos()));
    return new FrameStats(
        millis.length,
        millis.length * 1e9 / span,
        Arrays.stream(millis).sum() / millis.length,
        percentile(millis, 50),
        percentile(millis, 95),
        percentile(millis, 99),
        percentile(millis, 100));
  }

  private static double percentile(double[] sorted, int percent) {
    return sorted[(sorted.length * percent + 99) / 100 - 1];
  }
}
