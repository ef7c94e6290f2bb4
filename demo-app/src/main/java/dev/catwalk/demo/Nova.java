package dev.catwalk.demo;

/** The ring of light that shows a nova's reach. */
public final class Nova extends Actor {
  static final float RADIUS = 150;
  private static final float SECONDS = 0.55f;

  Nova(Actor caster) {
    super(caster.level, caster.x, caster.y);
  }

  @Override
  protected void receiveBeginPlay() {
    Particle.burst(this, Palette.MOON, 24);
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    expired = age > SECONDS;
  }

  @Override
  void draw(Brush brush) {
    float left = 1 - age / SECONDS;
    double radius = RADIUS * (1 - left * left * left);
    brush.color(Palette.MOON, left / 4).ring(12, 0, 0, radius, radius / 2);
    brush.color(Palette.WHITE, left).ring(2.5f, 0, 0, radius, radius / 2);
  }
}
