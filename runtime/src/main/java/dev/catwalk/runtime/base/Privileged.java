package dev.catwalk.runtime.base;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets Catwalk work under a security manager, whatever game code is further down the stack. Game
 * code that the work calls gains nothing.
 */
@SuppressWarnings("removal")
public final class Privileged {
  /** Java 24 took the security manager away, and a later one may take its classes. */
  private static final boolean POSSIBLE = Runtime.version().feature() < 24;

  private Privileged() {}

  /** Cheap enough for each woven call. */
  public static boolean isNeeded() {
    return POSSIBLE && System.getSecurityManager() != null;
  }

  /** A thread that the work makes stays privileged, even if the manager comes later. */
  public static <T extends @Nullable Object> T get(Supplier<T> work) {
    return POSSIBLE ? Action.perform(work) : work.get();
  }

  /** A class of its own, because a lambda would be linked during the game's start-up. */
  private record Action<T extends @Nullable Object>(Supplier<T> work)
      implements java.security.PrivilegedAction<T> {
    static <T extends @Nullable Object> T perform(Supplier<T> work) {
      return java.security.AccessController.doPrivileged(new Action<>(work));
    }

    @Override
    public T run() {
      return work.get();
    }
  }
}
