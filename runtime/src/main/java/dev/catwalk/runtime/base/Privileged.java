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
    return POSSIBLE
        ? java.security.AccessController.doPrivileged((java.security.PrivilegedAction<T>) work::get)
        : work.get();
  }
}
