package dev.catwalk.runtime.probe;

import org.jspecify.annotations.Nullable;

/**
 * Runs inside a game's method, on the game's thread. Woven methods that a probe calls stay silent,
 * and a probe that throws is switched off.
 */
public interface Probe {
  /** Asked while weaving. Passing no arguments is cheaper. */
  default boolean readsArguments() {
    return false;
  }

  /**
   * Runs at the start of a method, or in a constructor once {@code super()} has returned.
   *
   * @param self null in a static method
   * @return whether {@link #exit} should run for this call
   */
  boolean enter(Call call, @Nullable Object self);

  /** Runs when the method returns or throws, even if its rule has gone meanwhile. */
  default void exit(Call call, @Nullable Object self) {}
}
