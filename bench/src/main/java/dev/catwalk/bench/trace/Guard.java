package dev.catwalk.bench.trace;

import dev.catwalk.bench.harness.Samples;

/** The game's class, whose one method each side weaves. */
public final class Guard {
  /** What Byteman's closed rule tests. */
  public boolean traced;

  private double alertness;

  public boolean notice(int id, double distance, String place) {
    alertness = id + place.length() - distance;
    return alertness > 2000;
  }

  boolean noticeSample(int call) {
    return notice(Samples.id(call), Samples.distance(call), Samples.place(call));
  }
}
