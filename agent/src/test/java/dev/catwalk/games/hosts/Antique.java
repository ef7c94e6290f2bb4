package dev.catwalk.games.hosts;

/** Uses nothing that a class file of Java 1.2 could not hold. */
public final class Antique {
  private long total;

  private Antique(int start) {
    total = start > 0 ? start : -start;
  }

  public static long play() {
    return new Antique(-1).sum(3, 0.5);
  }

  private synchronized long sum(int count, double scale) {
    try {
      for (int i = 0; i < count; i++) {
        total += 6 / (2 - i);
      }
      return -1;
    } catch (ArithmeticException expected) {
      return (long) (total * scale);
    } finally {
      total = 0;
    }
  }
}
