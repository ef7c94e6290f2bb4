package dev.catwalk.bench.log;

import dev.catwalk.bench.harness.Bursts;

/** Logs in bursts. */
public final class LogBursts {
  private LogBursts() {}

  public static void main(String[] arguments) {
    Calls.Library library = Calls.ofThisJvm();
    Bursts.measure(library);
    library.finish();
  }
}
