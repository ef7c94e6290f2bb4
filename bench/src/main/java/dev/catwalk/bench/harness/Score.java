package dev.catwalk.bench.harness;

import java.util.List;

/** All the runs of one side. */
public record Score(String name, List<Readings> runs) {
  /** The median over the runs. */
  public double get(String reading) {
    return Readings.median(runs.stream().mapToDouble(run -> run.get(reading)).toArray());
  }

  /** Such as {@code Byteman 89.0 ns}, for a reading that is named by its unit. */
  public String describe(String unit) {
    return name + " " + Result.figure(get(unit), unit);
  }
}
