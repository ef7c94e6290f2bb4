package dev.catwalk.games.theatre;

import dev.catwalk.api.LogCategory;
import dev.catwalk.games.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Actors that live their lives in the right order, and in each wrong one. */
public final class Theatre {
  static final LogCategory LOG = LogCategory.of("LogPlay");
  static final Actor VETERAN = new Actor();
  static final List<Object> KEPT = new ArrayList<>();

  abstract static class Base {
    Base outer;
    int work;

    void init() {}

    void beginPlay() {
      work++;
    }

    void tick() {
      work++;
    }

    void endPlay() {
      work++;
    }

    void destroy() {
      work++;
    }
  }

  static class Part extends Base {
    Part(Base outer) {
      this.outer = outer;
    }
  }

  static class Actor extends Base {
    final Part body = new Part(this);
    final Part brain = new Part(this);

    @Override
    void beginPlay() {
      super.beginPlay();
      body.beginPlay();
      brain.beginPlay();
      receiveBeginPlay();
    }

    void receiveBeginPlay() {}

    @Override
    void endPlay() {
      body.endPlay();
      brain.endPlay();
      super.endPlay();
    }
  }

  static class Hero extends Actor {
    @Override
    void beginPlay() {
      LOG.log("before");
      super.beginPlay();
      LOG.log("after");
    }
  }

  /** Skips only super calls that it may skip. */
  static class Loner extends Base {
    @Override
    void init() {
      work++;
    }

    @Override
    void tick() {
      LockSupport.parkNanos(1_000_000);
    }

    @Override
    void destroy() {
      endPlay();
      super.destroy();
    }
  }

  static class Forgetful extends Base {
    @Override
    void endPlay() {
      work--;
    }
  }

  static class Careless extends Base {
    final Part lamp = new Part(this);
  }

  static class Wild extends Base {}

  static class Prop {
    Object stage;

    void setStage(Object stage) {
      this.stage = stage;
    }
  }

  static class Crew {
    static void strike(int night, Prop prop) {}
  }

  private Theatre() {}

  public static void main(String[] arguments) throws Exception {
    VETERAN.beginPlay();
    Script.run(Theatre.class);
  }

  static void hero() {
    Hero hero = new Hero();
    KEPT.add(hero);
    hero.init();
    hero.beginPlay();
    hero.tick();
    hero.tick();
  }

  static void retire() {
    Hero hero = (Hero) KEPT.remove(0);
    hero.endPlay();
    hero.destroy();
  }

  static void correct() {
    VETERAN.tick();
    VETERAN.endPlay();
    VETERAN.beginPlay();
    Loner pooled = new Loner();
    for (int life = 0; life < 3; life++) {
      pooled.init();
      pooled.beginPlay();
      pooled.tick();
      pooled.endPlay();
      pooled.beginPlay();
      pooled.tick();
      pooled.destroy();
    }
  }

  static void faults() {
    new Forgetful().endPlay();
    new Careless().beginPlay();
    Wild wild = new Wild();
    wild.tick();
    wild.beginPlay();
    wild.beginPlay();
    wild.destroy();
    wild.tick();
    wild.destroy();
  }

  static void props() {
    Prop prop = new Prop();
    KEPT.add(prop);
    prop.setStage(null);
    prop.setStage("a");
    prop.setStage("b");
    prop.setStage(null);
    prop.setStage(null);
    Crew.strike(1, prop);
  }
}
