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
      List<Score> scores =
          Side.inTurns(
              3,
              new Side("Catwalk", () -> churn(lab.jvm().withCatwalk(Entity.TRACK), shape, "")),
              new Side("WeakHashMap", () -> churn(lab.jvm(), shape, Churn.WEAK_MAP)),
              new Side("Untracked", () -> churn(lab.jvm(), shape, "")));
      results.add(
          Result.lower(
              "Registering under churn, " + shape.label,
              Readings.NANOS,
              GOAL,
              scores.subList(0, 2)));
      if (shape == Entity.Shape.FLAT) {
        results.add(bytesKept(scores.get(0), scores.get(1), scores.get(2)));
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
    return new Result(
        "Mean young pause under that churn",
        pause(ours),
        map.name() + " " + pause(map) + ", untracked " + pause(untracked),
        "",
        "none",
        true);
  }

  private static String pause(Score score) {
    return Result.figure(score.get(YoungPauses.MEAN), "ms");
  }

  private static Readings churn(Jvm jvm, Entity.Shape shape, String registry) throws Exception {
    return jvm.with("-XX:+UseG1GC", "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
        .run(Churn.class, shape.name(), registry);
  }
}
