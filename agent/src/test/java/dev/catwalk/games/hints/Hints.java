package dev.catwalk.games.hints;

/** A game whose members mislead: each line that it prints after "ready" is a fault. */
public final class Hints {
  private Hints() {}

  abstract static class Thing {
    static {
      System.out.println("initialised");
    }

    String label;
    Thing above;
    boolean mAlive;
    int asked;

    String getName() {
      return label;
    }

    Thing getParent() {
      asked++;
      return above;
    }

    void update(float seconds) {}
  }

  static final class Rock extends Thing {}

  static final class Tree extends Thing {}

  public static void main(String[] arguments) throws Exception {
    System.out.println("ready " + Rock.class.getSimpleName() + Tree.class.getSimpleName());
    System.in.read();
  }
}
