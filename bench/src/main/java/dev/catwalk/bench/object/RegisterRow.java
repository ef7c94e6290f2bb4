package dev.catwalk.bench.object;

import dev.catwalk.bench.harness.Jvm;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.util.ArrayList;
import java.util.List;

/** What registering an object costs in time, in memory and in the collector's pauses. */
public final class RegisterRow implements Row {
  private static final double GOAL = 10;
  private static final double MAX_BYTES = 128;

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    List<Result> results = new ArrayList<>();
    for (Entity.Shape shape : List.of(Entity.Shape.FLAT, Entity.Shape.DEEP)) {
      List<Score> scores = sides(lab, shape, Readings.NANOS, 3);
      results.add(
          Result.lower(
              "Registering under churn, " + shape.label,
              Readings.NANOS,
              GOAL,
              scores.subList(0, 2)));
      if (shape == Entity.Shape.FLAT) {
        List<Score> weights = sides(lab, shape, Churn.USED, 1);
        results.add(bytesKept(weights.get(0), weights.get(1), weights.get(2)));
        results.add(pauses(scores.get(0), scores.get(1), scores.get(2)));
      }
    }
    return results;
  }

  private static Result bytesKept(Score ours, Score map, Score untracked) {
    double own = untracked.get(Churn.USED);
    return Result.atMost(
        "Kept for each object",
        Readings.BYTES,
        MAX_BYTES,
        ours.get(Churn.USED) - own,
        map.name() + " " + Result.figure(map.get(Churn.USED) - own, Readings.BYTES));
  }

  private static Result pauses(Score ours, Score map, Score untracked) {
    return Result.reported(
        "Mean young pause under that churn",
        pause(ours),
        map.name() + " " + pause(map) + ", untracked " + pause(untracked));
  }

  private static String pause(Score score) {
    return Result.figure(score.get(YoungPauses.MEAN), "ms");
  }

  /** Weighing has JVMs of its own, so that no side is timed while it clears up after that. */
  private static List<Score> sides(Lab lab, Entity.Shape shape, String reading, int turns)
      throws Exception {
    return Side.inTurns(
        turns,
        new Side(
            "Catwalk", () -> churn(lab.jvm().withCatwalk(Entity.TRACK), shape.name(), "", reading)),
        new Side("WeakHashMap", () -> churn(lab.jvm(), shape.name(), Churn.WEAK_MAP, reading)),
        new Side("Untracked", () -> churn(lab.jvm(), shape.name(), "", reading)));
  }

  private static Readings churn(Jvm jvm, String... arguments) throws Exception {
    return jvm.with("-XX:+UseG1GC", "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
        .run(Churn.class, arguments);
  }
}
