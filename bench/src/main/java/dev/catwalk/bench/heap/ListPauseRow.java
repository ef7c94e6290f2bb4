package dev.catwalk.bench.heap;

import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import dev.catwalk.bench.harness.Tool;
import java.util.List;

/** The longest pause while a million tracked objects are counted. */
public final class ListPauseRow implements Row {
  private static final double GOAL = 10;

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    List<Score> scores =
        Side.inTurns(
            3,
            new Side("Catwalk", () -> catwalk(lab)),
            CrowdProcess.arthas(lab),
            new Side("GC.class_histogram", () -> histogram(lab)));
    return List.of(
        Result.lower(
            "Listing a million objects, longest pause", CrowdProcess.MILLIS, GOAL, scores));
  }

  private static Readings catwalk(Lab lab) throws Exception {
    try (CrowdProcess game = new CrowdProcess(lab, lab.jvm().withCatwalk(CrowdProcess.TRACK))) {
      game.catwalk("status");
      return game.longestPause(() -> game.catwalk("obj list"), String.valueOf(Crowd.UNITS));
    }
  }

  private static Readings histogram(Lab lab) throws Exception {
    try (CrowdProcess game = new CrowdProcess(lab, lab.jvm())) {
      List<String> command =
          List.of(lab.jdk().tool("jcmd"), String.valueOf(game.pid()), "GC.class_histogram", "-all");
      return game.longestPause(() -> Tool.run(lab, command), " " + Crowd.UNITS + " ");
    }
  }
}
