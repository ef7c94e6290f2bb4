package dev.catwalk.runtime.base;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Lets threads, classes and woven frames hold our objects without pinning our class loader. Each
 * holds a one-element array instead, and closing empties them all.
 */
public final class Cells implements AutoCloseable {
  private final Set<@Nullable Object[]> cells = Collections.newSetFromMap(new WeakHashMap<>());
  private boolean closed;

  public synchronized @Nullable Object[] hold(Object value) {
    @Nullable Object[] cell = {closed ? null : value};
    cells.add(cell);
    return cell;
  }

  @Override
  public synchronized void close() {
    closed = true;
    for (@Nullable Object[] cell : cells) {
      cell[0] = null;
    }
    cells.clear();
  }
}
