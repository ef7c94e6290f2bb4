package dev.catwalk.api;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a game can tell the agent. What it registers before the agent attaches is kept. */
public final class Catwalk {
  private Catwalk() {}

  /**
   * Registers an object and the others of its class. Null leaves the name or the outer to the
   * rules.
   */
  public static void track(Object object, @Nullable String name, @Nullable Object outer) {
    Link.OBJECTS.change(
        object,
        facts -> {
          facts.name = name;
          facts.outer = new WeakReference<>(outer);
        });
  }

  /** Also registers the object. */
  public static void setFlags(Object object, ObjectFlag... flags) {
    Link.OBJECTS.change(object, facts -> facts.flags |= maskOf(flags));
  }

  /** Clears flags that {@link #setFlags} has set. */
  public static void clearFlags(Object object, ObjectFlag... flags) {
    Link.OBJECTS.change(object, facts -> facts.flags &= ~maskOf(flags));
  }

  /** Says that a frame is complete. Call it on the game's thread, once for each frame. */
  public static void endFrame() {
    Shots.endFrame();
  }

  /**
   * Gives screenshots their picture. The supplier runs on the game's thread at the end of a frame,
   * only when a shot is wanted, and its pixels are copied at once. Null takes it back.
   */
  public static void supplyPixels(@Nullable Supplier<Pixels> supplier) {
    Link.SHOTS.supply(supplier);
  }

  /**
   * Saves one of the next frames. The future gives the complete file, or fails with an {@link
   * IllegalStateException} that says why. The game's thread must not wait for it.
   */
  public static CompletableFuture<Path> requestScreenshot() {
    return Shots.request(null);
  }

  /** As {@link #requestScreenshot()}, with the name that {@code shot filename=} would take. */
  public static CompletableFuture<Path> requestScreenshot(String name) {
    return Shots.request(name);
  }

  /** The listener gets each screenshot's pixels, on a thread of Catwalk's. Listeners share them. */
  public static void addScreenshotListener(Consumer<Pixels> listener) {
    Link.SHOTS.addListener(listener);
  }

  public static void removeScreenshotListener(Consumer<Pixels> listener) {
    Link.SHOTS.removeListener(listener);
  }

  /**
   * Lets {@code HighResShot} use this renderer, or none if it is null. The size is the game's usual
   * one, which a factor multiplies.
   */
  public static void setRenderer(int width, int height, @Nullable Renderer renderer) {
    Link.RENDERER.set(width, height, renderer);
  }

  private static int maskOf(ObjectFlag[] flags) {
    int mask = 0;
    for (ObjectFlag flag : flags) {
      mask |= flag.mask();
    }
    return mask;
  }
}
