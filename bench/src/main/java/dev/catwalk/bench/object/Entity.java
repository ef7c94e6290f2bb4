package dev.catwalk.bench.object;

import org.jspecify.annotations.Nullable;

/** A game object with every phase. Its methods do next to nothing, so that any overhead shows. */
class Entity {
  static final String TRACK = "track " + Entity.class.getName() + " outer=parent";
  static final String TRACK_PHASES =
      TRACK + " init=init beginplay=beginPlay tick=tick endplay=endPlay destroy=destroy";

  @Nullable Entity parent;
  int stage;
  float position;

  /** The shapes of class hierarchy that each row is run with. */
  enum Shape {
    FLAT("one class"),
    DEEP("three classes deep"),
    /** Unlike the others, it does a game's work. */
    FLOCK("a flock");

    final String label;

    Shape(String label) {
      this.label = label;
    }

    /** The deep shape takes turns between three leaf classes, whose overrides call super. */
    Entity make(int number) {
      if (this == FLAT) {
        return new Entity();
      } else if (this == FLOCK) {
        return new Bird(number);
      }
      return switch (number % 3) {
        case 0 -> new Guard();
        case 1 -> new Wolf();
        default -> new Cart();
      };
    }

    Entity spawn(int number) {
      Entity entity = make(number);
      entity.init();
      entity.beginPlay();
      return entity;
    }
  }

  void init() {
    stage++;
  }

  void beginPlay() {
    stage++;
  }

  void tick(float seconds) {
    position += seconds;
  }

  void endPlay() {
    stage++;
  }

  void destroy() {
    stage++;
  }

  static class Pawn extends Entity {
    float age;

    @Override
    void beginPlay() {
      super.beginPlay();
      age = 0;
    }

    @Override
    void tick(float seconds) {
      super.tick(seconds);
      age += seconds;
    }

    @Override
    void endPlay() {
      super.endPlay();
      age = -1;
    }
  }

  static final class Guard extends Pawn {
    @Override
    void tick(float seconds) {
      super.tick(seconds * 2);
    }
  }

  static final class Wolf extends Pawn {
    @Override
    void tick(float seconds) {
      super.tick(seconds * 3);
    }
  }

  static final class Cart extends Pawn {
    @Override
    void tick(float seconds) {
      super.tick(seconds / 2);
    }
  }
}
