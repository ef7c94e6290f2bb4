package dev.catwalk.demo;

import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.Random;

/** The scenery, painted once. */
final class Garden {
  private static final int MOON_X = 690;
  private static final int SHORE = 208;

  private final BufferedImage image =
      new BufferedImage(Game.WIDTH, Game.HEIGHT, BufferedImage.TYPE_INT_RGB);
  private final Brush brush = new Brush(image);
  private final Random random = new Random(7);

  private Garden() {}

  static BufferedImage paint() {
    Garden garden = new Garden();
    garden.sky();
    garden.lake();
    garden.lawn();
    garden.tree(46, 284, 1);
    garden.tree(930, 280, -0.8);
    for (int x : new int[] {215, 400, 585, 800}) {
      garden.lantern(x, 272);
    }
    garden.border();
    return garden.image;
  }

  private void sky() {
    brush.shade(0x0B1035, 0, 0x5A4A9C, SHORE).g.fillRect(0, 0, Game.WIDTH, SHORE);
    brush.glow(0xF09AB8, 0.4f, 420, SHORE, 520, 130);
    for (int i = 0; i < 170; i++) {
      double size = between(0.4, 1.2);
      brush.color(Palette.WHITE, (float) between(0.2, 0.9));
      brush.star(between(0, Game.WIDTH), between(0, 170), size * (i % 14 == 0 ? 4.5 : 1.7));
    }
    brush.glow(Palette.MOON, 0.6f, MOON_X, 92, 170, 170);
    brush.shade(0xFFFDF0, 60, 0xE6E4F7, 130).oval(MOON_X, 92, 40, 40);
    brush
        .color(0xA9ACD8, 0.3f)
        .oval(MOON_X - 14, 81, 9, 8)
        .oval(MOON_X + 15, 104, 7, 6)
        .oval(MOON_X - 7, 113, 4, 4)
        .oval(MOON_X + 15, 73, 4, 4);
    brush
        .color(0xC5BDF0, 0.16f)
        .pill(560, 116, 150, 11)
        .pill(600, 127, 180, 9)
        .pill(250, 96, 130, 9)
        .pill(215, 105, 110, 8);
    ridge(0x474489, 166, 22, 1);
    ridge(0x2F3572, 189, 13, 4);
    for (int i = 0; i < 70; i++) {
      double x = between(0, Game.WIDTH);
      double height = between(8, 16) + Math.abs(x - 560) / 16;
      brush
          .color(0x1F2A5C)
          .polygon(x - height / 4, SHORE, x, SHORE - height, x + height / 4, SHORE);
    }
  }

  private void lake() {
    brush.shade(0x55579F, SHORE, 0x1F3A6E, 268).g.fillRect(0, SHORE, Game.WIDTH, 80);
    brush.glow(Palette.MOON, 0.45f, MOON_X, 230, 110, 26);
    for (int y = SHORE + 3; y < 268; y += 4) {
      brush.color(0xFFF8E8, 0.55f).oval(MOON_X + between(-12, 12), y, between(10, 38), 0.9);
      brush.color(Palette.MOON, 0.16f).oval(between(0, 600), y, between(20, 60), 0.8);
    }
  }

  private void lawn() {
    for (int x = 0; x < Game.WIDTH; x += 26) {
      double size = between(8, 20) + Math.abs(x - 660) / 40.0;
      brush.shade(0x24607A, 238, 0x11344C, 268).oval(x, 268, size * 1.1, size);
    }
    brush.shade(0x1D5666, 260, 0x0C2438, Game.HEIGHT);
    brush.polygon(0, Game.HEIGHT, 0, 266, 480, 263, Game.WIDTH, 266, Game.WIDTH, Game.HEIGHT);
    brush.glow(0x5FB8B8, 0.4f, 520, 375, 480, 150);
    for (int i = 0; i < 30; i++) {
      double x = 480 + 215 * Math.cos(i * Math.PI / 15);
      double y = 392 + 72 * Math.sin(i * Math.PI / 15);
      double size = between(11, 15) * y / 392;
      brush.color(Palette.INK, 0.22f).oval(x, y + 2, size, size / 2.6);
      brush.color(0x7FA8BD, 0.3f).oval(x, y, size, size / 2.6);
    }
    for (int i = 0; i < 260; i++) {
      double x = between(0, Game.WIDTH);
      double y = between(272, Game.HEIGHT);
      double height = between(4, 8) * y / 340;
      brush.color(0x58B5A5, (float) between(0.1, 0.3));
      for (int lean = -4; lean <= 4; lean += 4) {
        brush.stroke(1.1f, x + lean / 3.0, y, x + lean / 3.0, y - height / 2, x + lean, y - height);
      }
      if (i % 5 == 0) {
        brush.color(i % 2 == 0 ? 0xF7A8CE : Palette.MOON, 0.75f).oval(x, y - height, 1.9, 1.7);
      }
    }
  }

  private void tree(double x, double y, double scale) {
    brush.color(0x141A3C).stroke(20, x, y, x + 14 * scale, y - 60, x - 4 * scale, y - 130);
    brush.stroke(8, x + 6 * scale, y - 62, x + 50 * scale, y - 80, x + 70 * scale, y - 120);
    brush.polygon(x - 19, y + 10, x + 4 * scale, y - 56, x + 20, y + 10);
    brush.glow(Palette.INK, 0.7f, x, y + 10, 80, 16);
    for (int i = 0; i < 170; i++) {
      double angle = between(0, 2 * Math.PI);
      double reach = Math.sqrt(between(0, 1));
      double rise = reach * Math.sin(angle);
      double size = 22 - i / 10.0;
      brush.color(Palette.mix(0x3A2668, 0xF2A6D2, (float) (i / 230.0 + rise / 4)), 0.9f);
      brush.oval(
          x + scale * (20 + 100 * reach * Math.cos(angle)), y - 140 - 44 * rise, size, size * 0.8);
    }
  }

  private void lantern(double x, double y) {
    brush.glow(0xFFB65C, 0.4f, x, y + 6, 70, 22);
    brush.color(0x121A38).pill(x - 2, y - 40, 4, 44).pill(x - 6, y, 12, 5);
    brush.glow(0xFFB65C, 0.75f, x, y - 46, 44, 44).color(0xFFEBB5).pill(x - 6, y - 55, 12, 17);
    brush
        .color(0x121A38)
        .polygon(x - 11, y - 51, x, y - 61, x + 11, y - 51)
        .pill(x - 6, y - 40, 12, 3);
  }

  private void border() {
    for (int i = 0; i < 16; i++) {
      double inset = between(10, 60) + i * i * 0.6;
      double x = i % 2 == 0 ? inset : Game.WIDTH - inset;
      double y = 330 + 190 * Math.sqrt(i / 15.0) + between(-8, 8);
      double size = between(6, 12);
      int cap = i % 3 == 0 ? 0xF79AD0 : Palette.AQUA;
      brush.glow(cap, 0.4f, x, y - size, 36, 30).color(0xB9CCE0).pill(x - 2, y - size, 4, size);
      brush
          .color(cap)
          .blob(
              x - size * 1.4,
              y - size * 0.8,
              x - size * 0.7,
              y - size * 2,
              x + size * 0.7,
              y - size * 2,
              x + size * 1.4,
              y - size * 0.8);
      brush.color(Palette.WHITE, 0.8f).oval(x - size / 3, y - size * 1.5, 1.5, 1.2);
    }
    for (int i = 0; i < 240; i++) {
      double x = between(0, Game.WIDTH);
      double height = between(4, 12) + between(0.3, 1) * Math.pow((x - 480) / 66, 2);
      double lean = between(-14, 14);
      brush
          .color(0x071226)
          .blob(
              x - 5,
              560,
              x - 3,
              540 - height / 2,
              x + lean,
              532 - height,
              x + 4,
              540 - height / 2,
              x + 5,
              560);
    }
  }

  private void ridge(int rgb, double y, double height, double phase) {
    Path2D path = new Path2D.Double();
    path.moveTo(0, SHORE);
    for (int x = 0; x <= Game.WIDTH; x += 4) {
      path.lineTo(x, y + height * (Math.sin(x / 110.0 + phase) + Math.sin(x / 43.0) / 3) / 1.3);
    }
    path.lineTo(Game.WIDTH, SHORE);
    brush.color(rgb).g.fill(path);
  }

  private double between(double from, double to) {
    return random.nextDouble(from, to);
  }
}
