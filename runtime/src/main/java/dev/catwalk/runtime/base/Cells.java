package dev.catwalk.runtime.base;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

  public @Nullable Object[] hold(Object value) {
    return keep(new Object[] {value});
  }

  /** For a class's value. Closing also removes it, or the class would keep the empty cell. */
  @Nullable Object[] hold(Object value, ClassValue<?> owner, Class<?> type) {
    return keep(new Object[] {value, new WeakReference<>(owner), type});
  }

  @Override
  public void close() {
    for (@Nullable Object[] cell : empty()) {
      if (cell.length > 1
          && cell[1] instanceof WeakReference<?> held
          && held.get() instanceof ClassValue<?> owner
          && cell[2] instanceof Class<?> type) {
        owner.remove(type);
      }
    }
  }

  private synchronized @Nullable Object[] keep(@Nullable Object[] cell) {
    cell[0] = closed ? null : cell[0];
    cells.add(cell);
    return cell;
  }

  private synchronized List<@Nullable Object[]> empty() {
    closed = true;
    List<@Nullable Object[]> all = new ArrayList<>(cells);
    for (@Nullable Object[] cell : all) {
      cell[0] = null;
    }
    cells.clear();
    return all;
  }
}
