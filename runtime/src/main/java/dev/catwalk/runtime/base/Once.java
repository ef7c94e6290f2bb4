package dev.catwalk.runtime.base;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made on first use, to keep its classes out of the game's start-up. */
public final class Once<T> implements Supplier<T> {
  private final Supplier<T> maker;
  private @Nullable T value;

  /** The maker must not wait for the game: a thread that is loading a class may be next in line. */
  public Once(Supplier<T> maker) {
    this.maker = maker;
  }

  @Override
  public synchronized T get() {
    if (value == null) {
      value = maker.get();
    }
    return value;
  }
}
