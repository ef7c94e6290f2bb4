package dev.catwalk.bench.harness;

import java.util.Random;

/** Values as a game has them: ids outside the box cache, distances that are not round, names. */
public final class Samples {
  private static final int MASK = 1023;
  private static final double[] DISTANCES = new Random(1).doubles(MASK + 1, 0, 500).toArray();
  private static final String[] PLACES = {"Gate", "North tower", "Courtyard", "Old mill pond"};

  private Samples() {}

  public static int id(int call) {
    return 1000 + (call & 0xffff);
  }

  public static double distance(int call) {
    return DISTANCES[call & MASK];
  }

  public static String place(int call) {
    return PLACES[call & 3];
  }

  /** What a line with the three values of that call holds. */
  public static String message(int call) {
    return id(call) + " sees " + distance(call) + " at " + place(call);
  }
}
