package dev.catwalk.demo;

import java.util.Arrays;

/** The cause of {@code --hitch}: path costs computed on the game's thread, all in one frame. */
final class NavMesh {
  private static final float SECONDS_BETWEEN_REBUILDS = 3;
  private static final long BUDGET_NANOS = 120_000_000;
  private static final int CELL = 8;
  private static final int COLUMNS = Game.WIDTH / CELL;

  int rebuilds;
  private final float[] nearness = new float[COLUMNS * (Game.HEIGHT / CELL)];
  private float sinceRebuild;

  void update(float dt, Actor goal) {
    sinceRebuild += dt;
    if (sinceRebuild >= SECONDS_BETWEEN_REBUILDS) {
      sinceRebuild = 0;
      rebuild(goal);
    }
  }

  /** Refines until the budget is spent, so the hitch is as long on a fast machine as on a slow. */
  void rebuild(Actor goal) {
    long start = System.nanoTime();
    int goalCell = Math.round(goal.y / CELL) * COLUMNS + Math.round(goal.x / CELL);
    Arrays.fill(nearness, 0);
    while (System.nanoTime() - start < BUDGET_NANOS) {
      for (int i = COLUMNS; i < nearness.length - COLUMNS; i++) {
        float around =
            nearness[i - 1] + nearness[i + 1] + nearness[i - COLUMNS] + nearness[i + COLUMNS];
        nearness[i] = i == goalCell ? 1 : around / 4;
      }
    }
    rebuilds++;
  }
}
