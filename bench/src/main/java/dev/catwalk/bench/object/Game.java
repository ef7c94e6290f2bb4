package dev.catwalk.bench.object;

import dev.catwalk.bench.harness.Agent;
import dev.catwalk.bench.harness.Bursts;
import dev.catwalk.bench.harness.Readings;
import java.util.Arrays;
import javax.management.JMException;

/** Plays a world at 60 frames a second, and times the work of each frame. */
final class Game {
  static final String MEAN = "ms mean";
  static final String P99 = "ms at 99%";
  static final int SPAWNS = 100;

  private static final int WARM_UP_FRAMES = 1500;
  private static final int TIMED_FRAMES = 500;
  private static final long FRAME_NANOS = 1_000_000_000 / 60;

  private Game() {}

  public static void main(String[] arguments) throws JMException {
    World world = new World(Entity.Shape.valueOf(arguments[0]));
    play(world, WARM_UP_FRAMES, FRAME_NANOS / 8);
    double[] millis = play(world, TIMED_FRAMES, FRAME_NANOS);
    Arrays.sort(millis);
    Readings.print(MEAN, Arrays.stream(millis).average().orElseThrow());
    Readings.print(P99, millis[TIMED_FRAMES * 99 / 100 - 1]);
    Readings.print("ms median", Readings.median(millis));
    world.checkCounts();
    if (Agent.isPresent()) {
      Agent.expect(WARM_UP_FRAMES + TIMED_FRAMES, "Frames", "FrameCount");
    }
  }

  private static double[] play(World world, int frames, long frameNanos) {
    double[] millis = new double[frames];
    for (int frame = 0; frame < frames; frame++) {
      long start = System.nanoTime();
      world.frame(SPAWNS);
      millis[frame] = (double) (System.nanoTime() - start) / 1e6;
      Bursts.sleepUntil(start + frameNanos);
    }
    return millis;
  }
}
