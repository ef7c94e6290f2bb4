package dev.catwalk.bench.shot;

import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.util.List;

/** What a 4K screenshot takes from the game's thread. Only a run on a GPU can meet the goal. */
public final class GpuStallRow implements Row {
  private static final double LIMIT_MILLIS = 0.5;

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    List<Score> scores =
        Side.inTurns(
            1,
            Shots.side(lab, Shots.Way.Catwalk, Scene.TILES, 2160),
            Shots.side(lab, Shots.Way.ImageIO, Scene.TILES, 2160));
    boolean software = scores.get(0).get(Shots.SOFTWARE) > 0;
    Result result =
        Result.atMost(
            "4K screenshot, game's thread"
                + (software ? ": in software, not measured on a GPU" : ""),
            Shots.STALL,
            LIMIT_MILLIS,
            scores.get(0).get(Shots.STALL),
            "glReadPixels alone " + Result.figure(scores.get(1).get(Shots.READ), "ms"));
    return List.of(
        new Result(
            result.work(),
            result.ours(),
            result.peer(),
            "",
            result.goal(),
            result.met() && !software));
  }
}
