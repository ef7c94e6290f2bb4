package dev.catwalk.demo;

/** A star that a fallen enemy leaves. It scores, and heals a little. */
public final class Pickup extends Actor {
  /** Tuning: stars within this many pixels drift to the hero. */
  static float magnetRange = 60;

  Pickup(Level level, float x, float y) {
    super(level, x, y);
    attach(new LightComponent(this, Palette.GOLD, 30));
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    Hero hero = level.hero;
    z = 16 + 4 * (float) Math.sin(age * 4);
    if (distanceTo(hero) < magnetRange) {
      x += (hero.x - x) * 6 * dt;
      y += (hero.y - y) * 6 * dt;
    }
    expired = age > 9;
    if (distanceTo(hero) < 18 && hero.HP > 0) {
      expired = true;
      level.world.score += 25;
      hero.HP = Math.max(hero.HP, Math.min(hero.maxHP, hero.HP + 2));
      Particle.burst(this, Palette.GOLD, 7);
    }
  }

  @Override
  void draw(Brush brush) {
    brush.glow(Palette.GOLD, 0.6f, 0, 0, 24, 24).color(Palette.GOLD).star(0, 0, 13);
    brush.color(Palette.WHITE).star(0, 0, 6);
  }
}
