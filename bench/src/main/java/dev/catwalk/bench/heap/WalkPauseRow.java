package dev.catwalk.bench.heap;

import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.util.List;

/** The longest pause while the whole heap is walked. */
public final class WalkPauseRow implements Row {
  private static final double GOAL = 4;

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    List<Score> scores =
        Side.inTurns(
            3,
            new Side("Catwalk track", () -> find(lab)),
            new Side("Catwalk obj refs", () -> chain(lab)),
            CrowdProcess.arthas(lab));
    return List.of(
        Result.lower(
            "Finding a million objects on attach, longest pause",
            CrowdProcess.MILLIS,
            GOAL,
            List.of(scores.get(0), scores.get(2))),
        Result.lower(
            "One reference chain, longest pause", CrowdProcess.MILLIS, GOAL, scores.subList(1, 3)));
  }

  private static Readings find(Lab lab) throws Exception {
    try (CrowdProcess game = new CrowdProcess(lab, lab.jvm())) {
      game.catwalk("status");
      return game.longestPause(
          () -> game.catwalk(CrowdProcess.TRACK), "Tracking " + Crowd.UNITS + " objects");
    }
  }

  /** The first unit lies deeper than all else, so the walk cannot stop early. */
  private static Readings chain(Lab lab) throws Exception {
    try (CrowdProcess game = new CrowdProcess(lab, lab.jvm().withCatwalk(CrowdProcess.TRACK))) {
      game.catwalk("status");
      return game.longestPause(() -> game.catwalk("obj refs Unit_0"), ".next x200 -> Unit_0");
    }
  }
}
