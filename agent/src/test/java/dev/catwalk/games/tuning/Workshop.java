package dev.catwalk.games.tuning;

import dev.catwalk.games.script.Script;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Fields of every kind, and a logic thread that must not see them change in mid-step. */
public final class Workshop {
  static final Tool HAMMER = new Tool();
  static final Tool SAW = new Tool();
  static final Point ORIGIN = new Point(0, 0);
  static final int LIMIT = 3;

  static float gravity = 9.81f;
  static int left;
  static volatile boolean tornStep;

  enum Grade {
    PLAIN,
    FINE
  }

  record Point(int x, int y) {}

  static class Vector2 {
    static final Vector2 ONE = new Vector2();

    float x = 1;
    float y = 1;
  }

  static class Tool {
    final int teeth = 5;
    int weight = 10;
    long serial;
    boolean sharp;
    char mark = 'a';
    String label = "new";
    Grade grade = Grade.PLAIN;
    Vector2 size = Vector2.ONE;
    Point place = new Point(1, 2);
    List<Integer> notches = List.of();
    Tool partner;

    int doubled() {
      return weight * 2;
    }
  }

  private Workshop() {}

  public static void main(String[] arguments) throws Exception {
    Thread logic = new Thread(Workshop::simulate);
    logic.setDaemon(true);
    logic.start();
    Script.run(Workshop.class);
  }

  static String look() {
    return HAMMER.weight
        + " "
        + SAW.weight
        + " "
        + gravity
        + " "
        + HAMMER.size.x
        + " "
        + Vector2.ONE.x;
  }

  static boolean wasTorn() {
    return tornStep;
  }

  private static void simulate() {
    while (true) {
      step();
    }
  }

  /** The thread is almost always in here. */
  static void step() {
    int before = left;
    LockSupport.parkNanos(2_000_000);
    if (left != before) {
      tornStep = true;
    }
  }
}
