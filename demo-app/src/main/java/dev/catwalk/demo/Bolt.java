package dev.catwalk.demo;

/** A shot from the wand. It flies straight and keeps no reference to its target. */
public final class Bolt extends Actor {
  /** Tuning: pixels a second. */
  static float speed = 400;

  private final int damage;
  private final float dx;
  private final float dy;

  Bolt(Actor shooter, Actor target, int damage) {
    super(shooter.level, shooter.x, shooter.y);
    this.damage = damage;
    float distance = Math.max(1, distanceTo(target));
    dx = (target.x - x) / distance;
    dy = (target.y - y) / distance;
    z = 26;
    attach(new LightComponent(this, Palette.GOLD, 26));
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    x += dx * speed * dt;
    y += dy * speed * dt;
    Enemy hit = level.nearest(Enemy.class, this, 24);
    if (hit != null) {
      hit.damage(damage, level.hero);
    }
    expired = hit != null || age > 0.9f;
  }

  @Override
  void draw(Brush brush) {
    double tail = Math.min(60, age * speed);
    brush.glow(Palette.GOLD, 0.9f, 0, 0, 24, 24);
    brush
        .color(Palette.GOLD, 0.55f)
        .polygon(4 * dy, -4 * dx, -tail * dx, -tail * dy, -4 * dy, 4 * dx);
    brush.color(Palette.WHITE).oval(0, 0, 4, 4);
  }
}
