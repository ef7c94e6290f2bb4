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

/** What Catwalk adds to the frames of a game whose every object is tracked. */
public final class GameRow implements Row {
  private static final double MAX_MEAN_MILLIS = 0.35;
  private static final double MAX_P99_MILLIS = 1;
  private static final String FRAME = "frame " + World.class.getName() + "#frame";

  private interface Workload {
    Readings run(Jvm jvm) throws Exception;
  }

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    List<Result> results = new ArrayList<>();
    for (Entity.Shape shape : List.of(Entity.Shape.FLOCK, Entity.Shape.FLAT)) {
      // The flock's own time varies by more than Catwalk adds.
      int turns = shape == Entity.Shape.FLOCK ? 9 : 3;
      List<Score> scores = sides(lab, turns, jvm -> jvm.run(Game.class, shape.name()));
      results.add(
          added("Added to the mean frame, " + shape.label, Game.MEAN, MAX_MEAN_MILLIS, scores));
      results.add(
          added("Added to the 99th percentile, " + shape.label, Game.P99, MAX_P99_MILLIS, scores));
    }
    // Without sleeps G1 would grow the heap, and with it the pauses, far more than in real play.
    List<Score> played =
        sides(lab, 3, jvm -> jvm.with("-XX:+UseG1GC", "-Xms400m", "-Xmx400m").run(LongPlay.class));
    results.add(reported("Mean young pause in a long game", YoungPauses.MEAN, played));
    results.add(reported("Longest frame of that game", LongPlay.LONGEST, played));
    return results;
  }

  private static List<Score> sides(Lab lab, int turns, Workload workload) throws Exception {
    return Side.inTurns(
        turns,
        new Side("Catwalk", () -> workload.run(lab.jvm().withCatwalk(Entity.TRACK_PHASES, FRAME))),
        new Side("No agent", () -> workload.run(lab.jvm())));
  }

  private static Result reported(String work, String reading, List<Score> scores) {
    String plain = "The game alone " + Result.figure(scores.get(1).get(reading), "ms");
    return Result.reported(work, Result.figure(scores.get(0).get(reading), "ms"), plain);
  }

  private static Result added(String work, String reading, double limit, List<Score> scores) {
    double plain = scores.get(1).get(reading);
    return Result.atMost(
        work,
        "ms",
        limit,
        scores.get(0).get(reading) - plain,
        "The game alone takes " + Result.figure(plain, "ms"));
  }
}
