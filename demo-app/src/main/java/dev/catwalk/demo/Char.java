package dev.catwalk.demo;

/** An actor that walks and can be hurt. */
public abstract class Char extends Actor {
  /** Tuning: health. */
  int HP;

  /** Tuning: a full health bar. */
  int maxHP;

  /** Tuning: pixels a second. */
  float speed;

  final MovementComponent movement;
  float sinceHit = 1;

  Char(Level level, float x, float y, int health, float speed) {
    super(level, x, y);
    HP = health;
    maxHP = health;
    this.speed = speed;
    movement = attach(new MovementComponent(this));
  }

  /** Returns whether this blow was the fatal one. */
  public boolean damage(int dmg, Actor from) {
    if (HP <= 0) {
      return false;
    }
    HP = Math.max(0, HP - dmg);
    sinceHit = 0;
    movement.pushAwayFrom(from, 150);
    return HP == 0;
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    sinceHit += dt;
  }

  /** The colour, paled for a moment after a hit. */
  final int flashed(int color) {
    return Palette.mix(color, Palette.WHITE, 0.8f - 5 * sinceHit);
  }
}
