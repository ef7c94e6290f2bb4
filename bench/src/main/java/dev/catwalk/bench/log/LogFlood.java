package dev.catwalk.bench.log;

import dev.catwalk.bench.harness.Readings;

/** Logs as fast as it can, until the last line is in the file. */
public final class LogFlood {
  static final String RATE = "M/s";

  private static final int WARM_UP_LINES = 1_000_000;
  private static final int TIMED_LINES = 2_000_000;

  static final int LINES = WARM_UP_LINES + TIMED_LINES;

  private LogFlood() {}

  public static void main(String[] arguments) throws InterruptedException {
    Calls.Library library = Calls.ofThisJvm();
    flood(library, WARM_UP_LINES);
    // Lets the queue drain and the compiler finish.
    Thread.sleep(500);
    long start = System.nanoTime();
    flood(library, TIMED_LINES);
    library.finish();
    Readings.print(RATE, TIMED_LINES * 1e3 / (double) (System.nanoTime() - start));
  }

  private static void flood(Calls.Library library, int lines) {
    for (int call = 0; call < lines; call++) {
      library.accept(call);
    }
  }
}
