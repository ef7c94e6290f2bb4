package dev.catwalk.api;

/** A picture, as one {@code 0x??RRGGBB} for each pixel, top row first. The top byte is ignored. */
public final class Pixels {
  private final int width;
  private final int height;
  private final int[] rgb;

  /** The array is not copied. */
  public Pixels(int width, int height, int[] rgb) {
    if (width < 1 || height < 1 || (long) width * height != rgb.length) {
      throw new IllegalArgumentException(
          "Give one int for each pixel: "
              + rgb.length
              + " do not make "
              + width
              + "x"
              + height
              + ".");
    }
    this.width = width;
    this.height = height;
    this.rgb = rgb;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int[] rgb() {
    return rgb;
  }
}
