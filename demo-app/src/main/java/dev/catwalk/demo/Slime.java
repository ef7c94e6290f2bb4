package dev.catwalk.demo;

/** Slow, sturdy and bouncy. */
public final class Slime extends Enemy {
  /** Tuning: the colour of every slime, as 0xRRGGBB. */
  static int color = 0x6BF0B4;

  private final LightComponent light;

  Slime(Level level, float x, float y) {
    super(level, x, y, 24, 44);
    light = attach(new LightComponent(this, color, 58));
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    z = 12 * Math.max(0, (float) Math.sin(age * 6));
    light.color = color;
  }

  @Override
  int tint() {
    return color;
  }

  @Override
  void drawBody(Brush brush, int rgb, double gaze) {
    double stretch = 1 + 0.14 * Math.sin(age * 6);
    brush.g.scale(1 / stretch, stretch);
    brush
        .shade(rgb, -28, Palette.mix(rgb, 0x10508A, 0.6f), 4)
        .blob(0, -40, 19, -25, 27, 1, 0, 3, -27, 1, -19, -25);
    brush.color(Palette.WHITE, 0.65f).oval(-7, -26, 4.5, 2.8).oval(-13, -20, 1.6, 1.6);
    brush.color(Palette.INK).oval(gaze - 7, -14, 2.5, 3.4).oval(gaze + 7, -14, 2.5, 3.4);
    brush.stroke(1.4f, gaze - 2.5, -9, gaze, -6, gaze + 2.5, -9);
    brush.color(Palette.WHITE).oval(gaze - 7.6, -15.3, 1, 1).oval(gaze + 6.4, -15.3, 1, 1);
  }
}
