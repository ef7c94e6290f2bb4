package dev.catwalk.demo;

/** A short-lived speck of light: a spark or a firefly. */
public final class Particle extends Actor {
  /** Tuning: how hard sparks fall, in pixels a second squared. */
  static float gravity = 260;

  private final int color;
  private final boolean spark;
  private final float lifetime;
  private final float vx;
  private float vz;

  private Particle(Level level, float x, float y, int color, boolean spark) {
    super(level, x, y);
    this.color = color;
    this.spark = spark;
    World world = level.world;
    lifetime = spark ? world.random(0.4f, 0.9f) : world.random(2, 4);
    vx = world.random(-1, 1) * (spark ? 110 : 14);
    vz = world.random(0.1f, 1) * (spark ? 170 : 16);
  }

  static Particle firefly(Level level) {
    return new Particle(
        level,
        level.world.random(0, Game.WIDTH),
        level.world.random(210, Game.HEIGHT),
        0xE4FF9A,
        false);
  }

  static void burst(Actor source, int color, int count) {
    for (int i = 0; i < count; i++) {
      Particle particle = new Particle(source.level, source.x, source.y + 1, color, true);
      particle.z = source.z + 14;
      source.level.spawn(particle);
    }
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    vz -= spark ? gravity * dt : 0;
    x += vx * dt;
    z = Math.max(0, z + vz * dt);
    expired = age > lifetime;
  }

  @Override
  void draw(Brush brush) {
    float light = spark ? 1.3f - age / lifetime : (float) Math.sin(Math.PI * age / lifetime);
    double radius = spark ? 2.4 * light : 1.5;
    brush.glow(color, 0.6f * light, 0, 0, 11, 11);
    brush.color(Palette.mix(color, Palette.WHITE, 0.4f), light).oval(0, 0, radius, radius);
  }
}
