package dev.catwalk.games.village;

import dev.catwalk.api.LogCategory;
import dev.catwalk.api.Verbosity;
import java.util.ArrayDeque;
import java.util.Deque;

/** A game for any host: it needs only java.base and the API jar, and no permission. */
public final class Village {
  private static final LogCategory LOG = LogCategory.of("LogVillage", Verbosity.LOG, Verbosity.LOG);
  private static final Village VILLAGE = new Village();

  private final Goblin chief = new Goblin("Chief");
  private final Deque<Goblin> goblins = new ArrayDeque<>();
  private int days;

  private static final class Blow {
    private final int force = Integer.parseInt("3");

    @Override
    public String toString() {
      return "a blow";
    }
  }

  private class Goblin {
    private final String name;
    private int hp = 20;
    private int speed = 2;

    Goblin(String name) {
      this.name = name;
    }

    private String title() {
      return name + " of day " + days / 1_000_000;
    }

    private void spawn() {
      hp++;
    }

    private void update() {
      hp--;
    }

    private int hit(Blow blow) {
      hp -= blow.force;
      return hp;
    }

    private void die() {
      hp = 0;
    }
  }

  private Village() {}

  public static void main(String[] arguments) throws InterruptedException {
    VILLAGE.day();
    System.out.println("ready");
    while (true) {
      VILLAGE.day();
      Thread.sleep(20);
    }
  }

  private void day() {
    Goblin goblin = new Goblin("Goblin" + days++);
    goblins.add(goblin);
    goblin.spawn();
    goblin.update();
    goblin.hit(new Blow());
    if (goblins.size() > 5) {
      goblins.remove().die();
    }
    LOG.log("speed {} after {}", goblin.speed, new Blow());
    System.out.println("day " + days + " under " + chief.title());
  }
}
