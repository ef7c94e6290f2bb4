package dev.catwalk.bench.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Catwalk or a peer, and how to run it once. */
public record Side(String name, Callable<Readings> run) {
  /**
   * Runs the sides in turns, so that a busy spell of the machine does not fall on one alone. The
   * scores are in the order of the sides.
   */
  public static List<Score> inTurns(int rounds, Side... sides) throws Exception {
    List<Score> scores =
        Stream.of(sides).map(side -> new Score(side.name, new ArrayList<>())).toList();
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < sides.length; i++) {
        Readings readings = sides[i].run.call();
        scores.get(i).runs().add(readings);
        List<String> figures = new ArrayList<>();
        readings.values().forEach((unit, value) -> figures.add(Result.figure(value, unit)));
        System.err.println("  " + sides[i].name + ": " + String.join(", ", figures));
      }
    }
    return scores;
  }
}
