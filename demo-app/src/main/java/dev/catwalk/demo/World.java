package dev.catwalk.demo;

import java.util.Random;

/** Holds what outlasts a level, and replaces each level when it is over. */
public final class World extends GameObject {
  /** Tuning: below 1 is slow motion, and 0 is a pause. */
  float timeDilation = 1;

  final Options options;
  final Keyboard keyboard;
  final NavMesh navMesh = new NavMesh();
  Level level;
  int score;
  private final Random random;

  World(Options options, Keyboard keyboard) {
    super(null);
    this.options = options;
    this.keyboard = keyboard;
    random = new Random(options.seed());
    level = new Level(this, 1);
  }

  @Override
  public void init() {
    super.init();
    level.init();
  }

  @Override
  public void beginPlay() {
    super.beginPlay();
    level.beginPlay();
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    level.tick(dt * timeDilation);
    if (options.hitch()) {
      navMesh.update(dt, level.hero);
    }
    if (level.isOver()) {
      openLevel(level.hero.HP > 0 ? level.number + 1 : 1);
    }
  }

  @Override
  public void endPlay() {
    level.endPlay();
    super.endPlay();
  }

  @Override
  public void destroy() {
    level.destroy();
    super.destroy();
  }

  private void openLevel(int number) {
    level.endPlay();
    level.destroy();
    if (number == 1) {
      score = 0;
    }
    level = new Level(this, number);
    level.init();
    level.beginPlay();
  }

  float random(float from, float to) {
    return from + random.nextFloat() * (to - from);
  }

  long checksum() {
    long sum = 31L * score + level.number;
    for (Actor actor : level.actors) {
      sum = 31 * sum + Float.floatToIntBits(actor.x);
      sum = 31 * sum + Float.floatToIntBits(actor.y);
      sum = 31 * sum + (actor instanceof Char character ? character.HP : 0);
    }
    return sum;
  }
}
