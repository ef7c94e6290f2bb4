package dev.catwalk.bench.shot;

import java.util.Random;

/** A frame to take. How fast and how well it compresses depends on what it shows. */
enum Scene {
  /** A 2D game: a grid of a few textured tiles in few colours, under a flat panel. */
  TILES,

  /** A 3D game: a smooth sky over textured ground, in perspective, light and fog. */
  SHADED;

  private static final int TILE = 32;
  private static final int KINDS = 16;

  /** As {@code 0xRRGGBB}, top row first. */
  int[] pixels(int width, int height) {
    Random random = new Random(1);
    int[] palette = random.ints(4 * KINDS, 0, 1 << 24).toArray();
    int[] texels = random.ints(KINDS * TILE * TILE, 0, 4).toArray();
    int[] map = random.ints(256 * 256, 0, KINDS).toArray();
    int[] pixels = new int[width * height];
    for (int y = 0; y < height; y++) {
      double below = (double) y / height - 0.35;
      for (int x = 0; x < width; x++) {
        double across = (double) x / width - 0.5;
        int u = this == TILES ? x / 2 : (int) (2000 + 100 * across / (below + 0.05));
        int v = this == TILES ? y / 2 : (int) (100 / (below + 0.05));
        int kind = map[(v / TILE & 255) * 256 + (u / TILE & 255)];
        int ground = palette[4 * kind + texels[(kind * TILE + (v & 31)) * TILE + (u & 31)]];
        if (this == TILES) {
          pixels[y * width + x] = y < height / 10 ? 0x202830 : ground;
        } else if (below < 0) {
          double cloud = Math.sin(across * 17 + Math.sin(below * 31)) * Math.sin(below * 23);
          pixels[y * width + x] = mix(0x3060C0, 0xD0E0F0, 0.7 + below + 0.25 * cloud);
        } else {
          pixels[y * width + x] = mix(0xB0C0D0, ground, (below + 0.3) * (1 - across * across));
        }
      }
    }
    return pixels;
  }

  private static int mix(int from, int to, double share) {
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      rgb |= (int) ((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share) << shift;
    }
    return rgb;
  }
}
