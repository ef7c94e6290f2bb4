package dev.catwalk.bench.harness;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** One line of the table, as it is printed. */
public record Result(
    String work, String ours, String peer, String ratio, String goal, boolean met) {
  private static final String NOT_MEASURED = "not measured";

  /** Compares a cost, such as a time or a size, with that of the cheapest peer. */
  public static Result lower(String work, String unit, double times, List<Score> scores) {
    return compare(work, unit, times, scores, -1);
  }

  /** Compares a rate with that of the fastest peer. */
  public static Result higher(String work, String unit, double times, List<Score> scores) {
    return compare(work, unit, times, scores, 1);
  }

  /** Holds a figure of ours to a limit. The peer is only there to compare with. */
  public static Result atMost(String work, String unit, double limit, double ours, String peer) {
    return new Result(
        work, figure(ours, unit), peer, "", "at most " + figure(limit, unit), ours <= limit);
  }

  /** Figures with no goal and no ratio. */
  public static Result reported(String work, String ours, String peer) {
    return new Result(work, ours, peer, "", "", true);
  }

  /** Adds the goal of no allocation. What a harness itself allocates rounds to nothing. */
  public Result withoutAllocation(Score score) {
    long bytes = Math.round(score.get(Readings.BYTES));
    return new Result(
        work, ours + ", " + bytes + " B", peer, ratio, goal + ", 0 B", met && bytes == 0);
  }

  /** For a machine that lacks what the goal is about. */
  public Result notMeasured() {
    return new Result(work, NOT_MEASURED, "", "", goal, false);
  }

  /** For a figure that is only reported. */
  public Result withoutGoal() {
    return new Result(work, ours, peer, ratio, "", true);
  }

  String verdict() {
    if (goal.isEmpty()) {
      return "";
    }
    return ours.equals(NOT_MEASURED) ? NOT_MEASURED : met ? "met" : "missed";
  }

  /** About three significant digits, and the unit. */
  public static String figure(double value, String unit) {
    double size = Math.abs(value);
    return String.format(
        Locale.ROOT, size < 10 ? "%.2f %s" : size < 100 ? "%.1f %s" : "%,.0f %s", value, unit);
  }

  /** The first score is ours. The unit is also the name of the reading. */
  private static Result compare(
      String work, String unit, double times, List<Score> scores, int sign) {
    double ours = scores.get(0).get(unit);
    Score best =
        scores.stream()
            .skip(1)
            .max(Comparator.comparingDouble(s -> sign * s.get(unit)))
            .orElseThrow();
    double ratio = Math.pow(ours / best.get(unit), sign);
    return new Result(
        work,
        figure(ours, unit),
        best.describe(unit),
        ours == 0 ? "" : String.format(Locale.ROOT, "%.1fx", Math.floor(ratio * 10) / 10),
        String.format(Locale.ROOT, "%.0fx", times),
        ratio >= times);
  }
}
