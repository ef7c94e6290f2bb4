package dev.catwalk.api;

import java.lang.invoke.MethodHandle;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The game's renderer, kept for an agent that attaches later. */
final class GivenRenderer {
  private @Nullable ObjIntConsumer<int[]> renderer;
  private int width;
  private int height;

  synchronized void set(int usualWidth, int usualHeight, @Nullable Renderer given) {
    if (given != null && Math.min(usualWidth, usualHeight) < 1) {
      throw new IllegalArgumentException("Give the size that the game usually draws at.");
    }
    width = usualWidth;
    height = usualHeight;
    renderer =
        given == null ? null : (pixels, wide) -> given.render(pixels, wide, pixels.length / wide);
    tell();
  }

  /** A copy of the API that was given no renderer leaves that of another copy alone. */
  synchronized void tellIfSet() {
    if (renderer != null) {
      tell();
    }
  }

  private void tell() {
    MethodHandle function = Link.function("setRenderer");
    try {
      if (function != null) {
        function.invokeExact(width, height, renderer);
      }
    } catch (Throwable failure) {
      // Nothing of the agent's may reach the game.
    }
  }
}
