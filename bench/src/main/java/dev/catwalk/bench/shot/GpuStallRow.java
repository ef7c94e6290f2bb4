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
            Shots.side(lab, Shots.Way.Catwalk, Scene.TILES, Shots.Screen.WINDOWLESS_4K),
            Shots.side(lab, Shots.Way.ImageIO, Scene.TILES, Shots.Screen.WINDOWLESS_4K));
    Score ours = scores.get(0);
    String peer = "glReadPixels alone " + Result.figure(scores.get(1).get(Shots.READ), "ms");
    Result result =
        Result.atMost(
            "4K screenshot on a GPU, game's thread",
            Shots.STALL,
            LIMIT_MILLIS,
            ours.get(Shots.STALL),
            peer);
    return List.of(ours.get(Shots.SOFTWARE) > 0 ? result.notMeasured() : result);
  }
}
