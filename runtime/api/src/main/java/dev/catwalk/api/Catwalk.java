package dev.catwalk.api;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** What a game can tell the agent. What it says of objects before the agent attaches is kept. */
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
