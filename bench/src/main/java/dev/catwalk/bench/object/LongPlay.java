package dev.catwalk.bench.object;

import dev.catwalk.bench.harness.Readings;
import javax.management.JMException;

/** Plays minutes of a game without sleeping, so that its collections reach their usual size. */
final class LongPlay {
  static final String LONGEST = "ms the longest frame";

  private static final int WARM_UP_FRAMES = 1500;
  private static final int TIMED_FRAMES = 12_000;
  private static final int KILOBYTES_A_FRAME = 300;

  /** Keeps the compiler from dropping the game's garbage. */
  static byte[] garbage = new byte[0];

  private LongPlay() {}

  public static void main(String[] arguments) throws JMException {
    World world = new World(Entity.Shape.FLOCK);
    longestFrame(world, WARM_UP_FRAMES);
    YoungPauses before = YoungPauses.soFar();
    Readings.print(LONGEST, (double) longestFrame(world, TIMED_FRAMES) / 1e6);
    Readings.print(YoungPauses.MEAN, before.meanSince());
    world.checkCounts();
  }

  private static long longestFrame(World world, int frames) {
    long longest = 0;
    for (int frame = 0; frame < frames; frame++) {
      long start = System.nanoTime();
      world.frame(Game.SPAWNS);
      for (int i = 0; i < KILOBYTES_A_FRAME; i++) {
        garbage = new byte[1000];
      }
      longest = Math.max(longest, System.nanoTime() - start);
    }
    return longest;
  }
}
