package dev.catwalk.api;

/** Draws the game's present scene at any size, for {@code HighResShot}. */
@FunctionalInterface
public interface Renderer {
  /**
   * Runs on the game's thread, between frames. It must not step the game or keep the array.
   *
   * @param pixels black, to be filled with {@code 0xRRGGBB}, top row first
   */
  void render(int[] pixels, int width, int height);
}
