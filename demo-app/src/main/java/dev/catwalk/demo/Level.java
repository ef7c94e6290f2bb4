package dev.catwalk.demo;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One night in the garden. It ends when enough enemies have fallen, or the hero has. */
public final class Level extends GameObject {
  static final float LEFT = 60;
  static final float RIGHT = 900;
  static final float TOP = 290;
  static final float BOTTOM = 485;
  private static final float FADE_SECONDS = 0.6f;
  private static final int OPENING_WAVE = 6;

  /** Tuning: enemies a second. */
  static float spawnRate = 1.5f;

  /** Tuning: no enemy spawns while this many are alive. */
  int maxEnemies = 12;

  final World world;
  final int number;
  final List<Actor> actors = new ArrayList<>();
  final Hero hero;
  int killsToWin;
  int kills;
  private float enemiesDue = OPENING_WAVE;
  private float fade;

  Level(World world, int number) {
    super(world);
    this.world = world;
    this.number = number;
    killsToWin = Math.min(20 + 4 * number, 48);
    fade = number == 1 ? 0 : FADE_SECONDS;
    hero = new Hero(this);
  }

  @Override
  public void beginPlay() {
    super.beginPlay();
    spawn(hero);
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    spawnEnemies(dt);
    if (world.random(0, 1) < 9 * dt) {
      spawn(Particle.firefly(this));
    }
    // Actors that spawn during this loop first tick in the next frame.
    for (Actor actor : List.copyOf(actors)) {
      actor.tick(dt);
    }
    removeExpired();
    fade = Math.max(0, fade + (kills >= killsToWin || hero.HP <= 0 ? dt : -dt));
  }

  @Override
  public void endPlay() {
    actors.forEach(Actor::endPlay);
    super.endPlay();
  }

  @Override
  public void destroy() {
    actors.forEach(Actor::destroy);
    actors.clear();
    super.destroy();
  }

  void spawn(Actor actor) {
    actors.add(actor);
    actor.init();
    actor.beginPlay();
  }

  private void spawnEnemies(float dt) {
    enemiesDue = Math.min(OPENING_WAVE, enemiesDue + Math.max(0, spawnRate * dt));
    if (enemiesDue < 1) {
      return;
    }
    enemiesDue--;
    if (actors.stream().filter(Enemy.class::isInstance).count() < maxEnemies) {
      float inset = world.random(0, 200);
      boolean left = hero.x > RIGHT - 280 || (hero.x > LEFT + 280 && world.random(0, 1) < 0.5f);
      float x = left ? LEFT + inset : RIGHT - inset;
      float y = world.random(TOP, BOTTOM);
      spawn(world.random(0, 1) < 0.3f ? new Bat(this, x, y) : new Slime(this, x, y));
    }
  }

  private void removeExpired() {
    for (Actor actor : actors) {
      if (actor.expired) {
        actor.endPlay();
        actor.destroy();
      }
    }
    actors.removeIf(actor -> actor.destroyed);
  }

  <T extends Actor> @Nullable T nearest(Class<T> kind, Actor to, float range) {
    T nearest = null;
    float shortest = range;
    for (Actor actor : actors) {
      if (kind.isInstance(actor)
          && actor != to
          && !actor.expired
          && actor.distanceTo(to) < shortest) {
        nearest = kind.cast(actor);
        shortest = actor.distanceTo(to);
      }
    }
    return nearest;
  }

  /** From 0 in play to 1 between levels. */
  float darkness() {
    return fade / FADE_SECONDS;
  }

  boolean isOver() {
    return fade > FADE_SECONDS;
  }
}
