package dev.catwalk.demo;

/** The cat. It follows the keyboard once a key has been pressed, and plays by itself until then. */
public final class Hero extends Char {
  /** Tuning: the colour of the cloak and hat, as 0xRRGGBB. */
  int cloakColor = 0xF2705B;

  final WandComponent wand;

  Hero(Level level) {
    super(level, 480, 390, 100, 150);
    wand = attach(new WandComponent(this));
    attach(new LightComponent(this, Palette.GOLD, 130));
  }

  @Override
  public void beginPlay() {
    HP = maxHP;
    super.beginPlay();
    Particle.burst(this, Palette.GOLD, 14);
  }

  @Override
  protected void receiveBeginPlay() {
    wand.damage += Math.min(level.number - 1, 4);
  }

  @Override
  public boolean damage(int dmg, Actor from) {
    boolean recovering = sinceHit < 0.6f;
    return !recovering && super.damage(dmg, from);
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    Keyboard keyboard = level.world.keyboard;
    if (keyboard.touched) {
      movement.steer(keyboard.horizontal(), keyboard.vertical(), speed);
      if (keyboard.nova()) {
        wand.castNova();
      }
    } else {
      autoplay();
    }
  }

  private void autoplay() {
    Enemy threat = level.nearest(Enemy.class, this, 85);
    Pickup prize = level.nearest(Pickup.class, this, 240);
    float dx = ((prize == null ? 480 : prize.x) - x) / 40;
    float dy = ((prize == null ? 390 : prize.y) - y) / 40;
    if (threat != null) {
      dx += (x - threat.x) / 12;
      dy += (y - threat.y) / 12;
      wand.castNova();
    }
    movement.steer(dx, dy, speed);
  }

  @Override
  void draw(Brush brush) {
    double stride = Math.sin(age * 14) * Math.min(1, Math.hypot(movement.vx, movement.vy) / 80);
    double sway = 3 * Math.sin(age * 4);
    int fur = 0xFFF1DC;
    int cloak = flashed(cloakColor);
    int shade = Palette.mix(cloak, 0x4A1850, 0.55f);
    brush.g.scale(movement.vx < -5 ? -1.15 : 1.15, 1.15);
    brush.color(fur).stroke(5, -10, -9, -30, -8, -24 + sway, -30);
    brush.oval(-5 + 4 * stride, -2, 5, 3).oval(6 - 4 * stride, -2, 5, 3);
    brush.g.translate(0, -2 * Math.abs(stride));
    brush
        .shade(cloak, -30, shade, -2)
        .blob(-8, -30, -16, -12, -16, -4, 0, 1, 15, -4, 14, -16, 8, -30);
    brush.color(0x9A6B4F).stroke(2.5f, 18, -4, 20, -22, 24, -42);
    brush.color(fur).oval(18, -18, 3.8, 3.5);
    brush.polygon(-14, -40, -17, -57, -3, -48).polygon(16, -40, 18, -57, 5, -48);
    brush.color(0xF5A9A9).polygon(-12, -44, -14.5, -53, -7, -48).polygon(14, -44, 16, -53, 9, -48);
    brush.shade(fur, -42, 0xE6C8B8, -24).oval(1, -37, 15.5, 12.5);
    brush.color(Palette.INK).oval(-2.5, -37, 2, 2.9).oval(9, -37, 2, 2.9);
    brush.color(0xF58F9B).oval(3.5, -33, 1.7, 1.2).oval(-7, -32, 2.6, 1.5).oval(12.5, -32, 2, 1.5);
    brush
        .shade(cloak, -70, shade, -38)
        .polygon(-8, -48, -5 + sway / 2, -72, 9, -48)
        .oval(1, -47.5, 13, 3.2);
    brush.color(Palette.GOLD).stroke(2.5f, -6.5, -51, 0, -49.5, 6.5, -51);
    brush.glow(Palette.GOLD, 0.9f, 25, -45, 22, 22).color(Palette.WHITE).star(25, -45, 7);
  }
}
