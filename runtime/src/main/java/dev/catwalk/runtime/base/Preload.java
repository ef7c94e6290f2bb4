package dev.catwalk.runtime.base;

/** Does ahead of time what a class's first use would do on the game's thread. */
public final class Preload {
  private Preload() {}

  /** Naming a class only loads it. Most of the cost is in verifying and initialising it. */
  public static void classes(Class<?>... types) {
    for (Class<?> type : types) {
      try {
        Class.forName(type.getName(), true, type.getClassLoader());
      } catch (ClassNotFoundException e) {
        throw new LinkageError(type.getName(), e);
      }
    }
  }
}
