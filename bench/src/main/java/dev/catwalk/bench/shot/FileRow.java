package dev.catwalk.bench.shot;

import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** From a captured 1080p frame to its complete file, and that file's size. */
public final class FileRow implements Row {
  private static final double GOAL = 2;
  private static final double LARGER_AT_MOST = 1.15;

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    List<Result> results = new ArrayList<>();
    for (Scene scene : Scene.values()) {
      List<Score> scores =
          Side.inTurns(
              3,
              Shots.side(lab, Shots.Way.Catwalk, scene, Shots.Screen.WINDOW_1080P),
              Shots.side(lab, Shots.Way.ImageIO, scene, Shots.Screen.WINDOW_1080P),
              Shots.side(lab, Shots.Way.stb, scene, Shots.Screen.WINDOW_1080P));
      String name = scene.name().toLowerCase(Locale.ROOT);
      Score smallest =
          Collections.min(scores.subList(1, 3), Comparator.comparingDouble(s -> s.get(Shots.SIZE)));
      results.add(Result.lower("1080p frame to PNG, " + name, Shots.TO_FILE, GOAL, scores));
      results.add(
          Result.atMost(
              "That file's size",
              Shots.SIZE,
              LARGER_AT_MOST * smallest.get(Shots.SIZE),
              scores.get(0).get(Shots.SIZE),
              smallest.describe(Shots.SIZE)));
    }
    return results;
  }
}
