package dev.catwalk.demo;

/** Quick and frail. It backs off when hurt. */
public final class Bat extends Enemy {
  /** Tuning: the colour of every bat, as 0xRRGGBB. */
  static int color = 0xC48BFF;

  Bat(Level level, float x, float y) {
    super(level, x, y, 14, 78);
    attach(new LightComponent(this, color, 40));
  }

  @Override
  public void beginPlay() {
    z = 30;
    // Without the super call no component starts, and the bat hangs where it spawned.
    if (!level.world.options.missingSuper()) {
      super.beginPlay();
    }
    attack = 4;
  }

  @Override
  Intent decideIntent(float distance) {
    return sinceHit < 0.6f ? Intent.FLEE : super.decideIntent(distance);
  }

  @Override
  int tint() {
    return color;
  }

  @Override
  void drawBody(Brush brush, int rgb, double gaze) {
    double flap = 11 * Math.sin(age * 15);
    int dark = Palette.mix(rgb, 0x381C78, 0.6f);
    brush.g.translate(0, -16 - flap / 4);
    brush.glow(rgb, 0.3f, 0, 0, 36, 36);
    for (int side = -1; side <= 1; side += 2) {
      brush
          .shade(rgb, -22, dark, 8)
          .polygon(
              side * 6,
              -3,
              side * 19,
              flap - 13,
              side * 34,
              flap - 1,
              side * 25,
              flap * 0.7,
              side * 21,
              7 + flap / 2,
              side * 15,
              3,
              side * 8,
              7);
      brush.color(rgb).polygon(side * 2, -8, side * 9, -19, side * 10, -3);
    }
    brush.shade(rgb, -6, dark, 14).oval(0, 0, 11, 11);
    brush.color(0xFFF6C8).oval(gaze / 2 - 4, -1, 2.8, 3.2).oval(gaze / 2 + 4, -1, 2.8, 3.2);
    brush.color(Palette.INK).oval(gaze - 4, -1, 1.3, 1.9).oval(gaze + 4, -1, 1.3, 1.9);
  }
}
