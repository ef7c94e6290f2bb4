package dev.catwalk.bench.trace;

import dev.catwalk.bench.harness.Bursts;

/** Calls the method in bursts. */
public final class GuardBursts {
  private GuardBursts() {}

  public static void main(String[] arguments) {
    Bursts.measure(new Guard()::noticeSample);
  }
}
