package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.frame.Frames;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The frames that a game ends through the API, and the pixels that it supplies. */
final class ApiCamera implements Camera {
  private final Screenshots screenshots;
  private final Frames frames;
  private volatile WeakReference<Supplier<Map.Entry<Integer, int[]>>> supplier =
      new WeakReference<>(null);
  private volatile @Nullable Shutter shutter;
  private boolean listening;

  ApiCamera(Screenshots screenshots, Frames frames) {
    this.screenshots = screenshots;
    this.frames = frames;
  }

  /** A supplier serves the frames of any source, so a game need not end them itself. */
  synchronized void supply(Supplier<Map.Entry<Integer, int[]>> given, boolean wanted) {
    Shutter open = shutter;
    if (wanted) {
      supplier = new WeakReference<>(given);
      shutter = open == null ? screenshots.add(this) : open;
      if (!listening) {
        listening = true;
        frames.onEnd(this::capture);
      }
    } else if (open != null && supplier.refersTo(given)) {
      supplier.clear();
      shutter = null;
      open.close();
    }
  }

  @Override
  public String name() {
    return "the API";
  }

  @Override
  public Rank rank() {
    return Rank.API;
  }

  @Override
  public boolean hasPicture() {
    return !supplier.refersTo(null);
  }

  /** Only the game can end its frame. */
  @Override
  public void requestFrame() {}

  private void capture() {
    Shutter open = shutter;
    Supplier<Map.Entry<Integer, int[]>> source =
        open != null && open.isPressed() ? supplier.get() : null;
    if (open == null || source == null) {
      return;
    }
    long start = System.nanoTime();
    Map.Entry<Integer, int[]> picture;
    try {
      picture = source.get();
    } catch (Throwable failure) {
      open.refuse("The game's supplier of pixels failed: " + failure);
      return;
    }
    int[] rgb = picture.getValue();
    Exposure exposure = open.expose(picture.getKey(), rgb.length / picture.getKey());
    if (exposure != null) {
      exposure.fill(start, pixels -> System.arraycopy(rgb, 0, pixels, 0, rgb.length));
    }
  }
}
