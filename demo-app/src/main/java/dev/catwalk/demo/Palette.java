package dev.catwalk.demo;

/** The shared colours, as 0xRRGGBB. */
final class Palette {
  static final int INK = 0x080C22;
  static final int WHITE = 0xFFFFFF;
  static final int MOON = 0xCFE0FF;
  static final int GOLD = 0xFFD27A;
  static final int ROSE = 0xFF7E8E;
  static final int AQUA = 0x7FDDF5;

  private Palette() {}

  static int mix(int from, int to, float amount) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = (from >> shift) & 255;
      mixed |= Math.round(start + (((to >> shift) & 255) - start) * unit(amount)) << shift;
    }
    return mixed;
  }

  static float unit(float value) {
    return value > 0 ? Math.min(1, value) : 0;
  }
}
