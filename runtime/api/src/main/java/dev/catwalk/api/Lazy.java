package dev.catwalk.api;

import org.jspecify.annotations.Nullable;

/** A log argument that is worked out only if its line is written. */
@FunctionalInterface
public interface Lazy {
  @Nullable Object get();

  /** Gives a lambda its type among other arguments: {@code Lazy.of(() -> path.cost())}. */
  static Lazy of(Lazy value) {
    return value;
  }
}
