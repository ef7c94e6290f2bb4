package dev.catwalk.games;

/**
 * What the high-resolution games draw: a white triangle on blue, whose long side runs from the top
 * left corner to the bottom right one. At any size, that side is a staircase of single pixels.
 */
public final class Slope {
  public static final int WIDTH = 320;
  public static final int HEIGHT = 200;
  public static final int BELOW = 0xFFFFFF;
  public static final int ABOVE = 0x0000FF;

  private Slope() {}

  /** How many pixels this pixel's centre lies below the side. */
  public static double depth(int x, int y, int width, int height) {
    return y + 0.5 - (x + 0.5) * height / width;
  }
}
