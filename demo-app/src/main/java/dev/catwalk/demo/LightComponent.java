package dev.catwalk.demo;

/** A pool of light on the ground, with the owner's shadow in its middle. */
public final class LightComponent extends Component {
  /** Tuning: the colour as 0xRRGGBB. */
  int color;

  private final int radius;
  private float brightness;

  LightComponent(Actor owner, int color, int radius) {
    super(owner);
    this.color = color;
    this.radius = radius;
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    brightness = Math.min(0.42f, brightness + 2 * dt);
  }

  @Override
  void drawGround(Brush brush) {
    brush.glow(color, brightness, 0, 0, radius, radius / 2);
    int shadow = Math.min(34, radius / 2);
    brush.glow(Palette.INK, 2 * brightness, 0, 1, shadow, shadow / 3);
  }
}
