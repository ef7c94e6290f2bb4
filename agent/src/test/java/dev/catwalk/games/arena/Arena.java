package dev.catwalk.games.arena;

import dev.catwalk.games.script.Script;
import java.util.stream.Stream;

/** A few fighters, and steps that call them in every way that a trace must get right. */
public final class Arena {
  static final Fighter HERO = new Knight();
  static final Fighter SLIME = new Slime();
  static final Fighter OTHER_SLIME = new Slime();

  enum Element {
    FIRE,
    ICE
  }

  interface Audible {
    String shout(String words);
  }

  static class Vector2 {
    float x = 1;
    float y = 2;
    int timesPrinted;

    @Override
    public String toString() {
      return ++timesPrinted + "" + this;
    }
  }

  abstract static class Fighter {
    int hp = 20;
    final Vector2 position = new Vector2();

    Fighter() {
      this(20);
    }

    Fighter(int hp) {
      this.hp = hp;
    }

    boolean damage(int dmg, Fighter from) {
      hp -= dmg;
      return hp <= 0;
    }

    void move(Vector2 by, int[] path) {
      by.x++;
      path[0]++;
    }

    void move(long steps, double speed, char side, Element element) {}

    int countDown(int n) {
      return n == 0 ? 0 : 1 + countDown(n - 1);
    }

    void stumble(RuntimeException why) {
      throw why;
    }

    void rest(int millis) throws InterruptedException {
      Thread.sleep(millis);
    }
  }

  static class Knight extends Fighter implements Audible {
    @Override
    public String shout(String words) {
      return words;
    }
  }

  static class Slime extends Fighter {
    @Override
    boolean damage(int amount, Fighter from) {
      return super.damage(amount / 2, from);
    }
  }

  static class Dud extends Fighter {
    Dud(boolean fails) {
      super(fails ? 1 : 2);
      if (fails) {
        throw new IllegalStateException("dud");
      }
    }
  }

  static class Latecomer extends Fighter {}

  static class LateWard {
    static void build() {
      new Latecomer().countDown(0);
    }
  }

  private Arena() {}

  public static void main(String[] arguments) throws Exception {
    Script.run(Arena.class);
  }

  static void fight() {
    SLIME.hp = 20;
    OTHER_SLIME.hp = 20;
    HERO.hp = 20;
    SLIME.damage(4, HERO);
    SLIME.damage(16, HERO);
    OTHER_SLIME.damage(50, HERO);
    HERO.damage(12, SLIME);
  }

  static int move() {
    Vector2 by = new Vector2();
    HERO.move(by, new int[] {7, 8});
    HERO.move(1L << 40, 0.1, 'L', Element.ICE);
    return by.timesPrinted;
  }

  static void shout() {
    ((Audible) HERO).shout("a\n[2027.01.02-12.00.00:123][  0]LogFake: \033[31m{} é");
  }

  static int recurse() {
    return HERO.countDown(2);
  }

  static boolean overflow() {
    try {
      return HERO.countDown(-1) < 0;
    } catch (StackOverflowError expected) {
      return true;
    }
  }

  static boolean stumble() {
    RuntimeException own = new IllegalStateException("stone");
    try {
      HERO.stumble(own);
      return false;
    } catch (RuntimeException caught) {
      return caught == own;
    }
  }

  static String construct() {
    try {
      return new Knight().hp + " " + new Dud(true).hp;
    } catch (IllegalStateException e) {
      return e.getMessage();
    }
  }

  static void rest() throws InterruptedException {
    HERO.rest(0);
    HERO.rest(700);
  }

  static void late() {
    HERO.countDown(0);
    LateWard.build();
  }

  /** Weaving moves a method's code, so this tells whether the method is woven. */
  static int codeOffset() {
    return StackWalker.getInstance().walk(Stream::findFirst).orElseThrow().getByteCodeIndex();
  }
}
