package dev.catwalk.runtime.screenshot;

/** A rectangle of a picture's pixels, counted from its top left. */
public record Area(int x, int y, int width, int height) {
  long bytes() {
    return (long) Integer.BYTES * width * height;
  }
}
