package dev.catwalk.runtime.base;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A thread local that lets go at detach. From then on each call makes a fresh value. */
public final class PerThread<T> {
  @SuppressWarnings("ThreadLocalUsage") // A static one would outlive its attach.
  private final ThreadLocal<@Nullable Object[]> local = new ThreadLocal<>();

  private final Cells cells;
  private final Supplier<T> factory;

  public PerThread(Cells cells, Supplier<T> factory) {
    this.cells = cells;
    this.factory = factory;
  }

  @SuppressWarnings("unchecked")
  public T get() {
    @Nullable Object[] cell = local.get();
    Object value = cell == null ? null : cell[0];
    return value == null ? create() : (T) value;
  }

  private T create() {
    T value = factory.get();
    local.set(cells.hold(value));
    return value;
  }
}
