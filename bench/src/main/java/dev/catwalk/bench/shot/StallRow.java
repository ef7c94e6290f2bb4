package dev.catwalk.bench.shot;

import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.util.List;

/**
 * What a 1080p screenshot takes from the game's thread, on the scene that the peers save soonest.
 */
public final class StallRow implements Row {
  private static final double GOAL = 30;
  private static final double FIRST_GOAL = 8;

  /** A JVM has one first shot, and its time varies twofold with what the scheduler does. */
  private static final int TURNS = 15;

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    List<Score> scores =
        Side.inTurns(
            TURNS,
            Shots.side(lab, Shots.Way.Catwalk, Scene.TILES, Shots.Screen.WINDOW_1080P),
            Shots.side(lab, Shots.Way.ImageIO, Scene.TILES, Shots.Screen.WINDOW_1080P),
            Shots.side(lab, Shots.Way.PixmapIO, Scene.TILES, Shots.Screen.WINDOW_1080P));
    return List.of(
        Result.lower("1080p screenshot, game's thread", Shots.STALL, GOAL, scores),
        Result.lower("The first of those", Shots.FIRST_STALL, FIRST_GOAL, scores));
  }
}
