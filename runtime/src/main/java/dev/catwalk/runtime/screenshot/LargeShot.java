package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.base.Failures;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One high-resolution request, as the camera that renders it sees it. */
public final class LargeShot {
  public static final String GIVE_A_RENDERER =
      "Take a plain shot, or give the API a renderer with Catwalk.setRenderer.";

  private final Enlargement enlargement;
  private final Request request;
  private final Darkroom darkroom;
  private volatile boolean exposed;
  private volatile @Nullable String caveat;

  /** The size to render at, and the part of it that the exposure holds. */
  public record Framing(Area whole, Area part) {}

  LargeShot(Enlargement enlargement, Request request, Darkroom darkroom) {
    this.enlargement = enlargement;
    this.request = request;
    this.darkroom = darkroom;
  }

  public boolean isWanted() {
    return !exposed && !request.done.isDone();
  }

  /** For a picture that must keep the window's shape. Null if the shot is over or now refused. */
  public @Nullable Framing frame(int windowWidth, int windowHeight) {
    Framing framing = frameFreely(windowWidth, windowHeight);
    if (framing == null) {
      return null;
    }
    Area whole = framing.whole;
    long skew = (long) whole.width() * windowHeight - (long) whole.height() * windowWidth;
    // Either side may have been rounded.
    if (Math.abs(skew) <= Math.max(windowWidth, windowHeight)) {
      return framing;
    }
    refuse(
        String.format(
            Locale.ROOT,
            "The window is %dx%d, and another aspect ratio would stretch it. Ask for %dx%d or a factor.",
            windowWidth,
            windowHeight,
            whole.width(),
            Math.round((double) whole.width() * windowHeight / windowWidth)));
    return null;
  }

  /** Claims the shot. Null if it is refused or must wait for memory. */
  public synchronized @Nullable Exposure expose(Framing framing) {
    Area part = framing.part;
    if (!isWanted() || !fits(part) || !darkroom.tryReserve(part.bytes())) {
      return null;
    }
    exposed = true;
    return darkroom.open(
        part.width(),
        part.height(),
        List.of(new Exposure.Print(request, 0, request.names.reserve())));
  }

  /** The message says what to do. */
  public void refuse(String why) {
    request.fail(why);
  }

  /** Says which part of the picture has no more detail than the window. */
  public void warn(String text) {
    caveat = text;
  }

  @Nullable String caveat() {
    return caveat;
  }

  @Nullable Framing frameFreely(int usualWidth, int usualHeight) {
    try {
      Area whole = enlargement.whole(usualWidth, usualHeight);
      return isWanted() ? new Framing(whole, enlargement.partOf(whole)) : null;
    } catch (IllegalArgumentException bad) {
      refuse(Failures.explain(bad));
      return null;
    }
  }

  /** Refuses the shot if there can never be memory for these pixels. */
  boolean fits(Area area) {
    if (area.bytes() > darkroom.capacity()) {
      refuse(
          String.format(
              Locale.ROOT,
              "%dx%d pixels do not fit in the %d MB that screenshots may use. Ask for fewer.",
              area.width(),
              area.height(),
              darkroom.capacity() >> 20));
    }
    return area.bytes() <= darkroom.capacity();
  }
}
