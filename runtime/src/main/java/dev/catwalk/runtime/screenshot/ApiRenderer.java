package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.frame.GameThread;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Takes high-resolution shots with the renderer that the game gave to the API. */
public final class ApiRenderer {
  private final Screenshots screenshots;
  private final GameThread gameThread;

  public ApiRenderer(Screenshots screenshots, GameThread gameThread) {
    this.screenshots = screenshots;
    this.gameThread = gameThread;
  }

  /** The renderer gets the pixels and their width. It is held weakly, and the API keeps it. */
  public void setRenderer(int width, int height, @Nullable ObjIntConsumer<int[]> renderer) {
    WeakReference<@Nullable ObjIntConsumer<int[]>> held = new WeakReference<>(renderer);
    screenshots.renderWith(
        shot -> {
          ObjIntConsumer<int[]> alive = held.get();
          if (alive != null && shot.isWanted()) {
            gameThread.run(() -> render(shot, width, height, alive));
          }
          return alive != null;
        });
  }

  private static void render(
      LargeShot shot, int width, int height, ObjIntConsumer<int[]> renderer) {
    long start = System.nanoTime();
    LargeShot.Framing framing = shot.frameFreely(width, height);
    if (framing == null || !shot.fits(framing.whole())) {
      return;
    }
    Exposure exposure = shot.expose(framing);
    if (exposure != null) {
      exposure.fill(start, pixels -> draw(renderer, framing.whole(), framing.part(), pixels));
    }
  }

  private static void draw(ObjIntConsumer<int[]> renderer, Area whole, Area part, int[] pixels) {
    if (part.bytes() == whole.bytes()) {
      Arrays.fill(pixels, 0);
      renderer.accept(pixels, whole.width());
      return;
    }
    int[] all = new int[whole.width() * whole.height()];
    renderer.accept(all, whole.width());
    for (int y = 0; y < part.height(); y++) {
      int from = (part.y() + y) * whole.width() + part.x();
      System.arraycopy(all, from, pixels, y * part.width(), part.width());
    }
  }
}
