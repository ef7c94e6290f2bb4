package dev.catwalk.runtime.base;

import java.lang.ref.WeakReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A thread local that lets go at detach. */
public final class PerThread<T> {
  /** How often a thread must take the slow way before it becomes the regular. */
  private static final int VISITS = 4096;

  @SuppressWarnings("ThreadLocalUsage") // A static one would outlive its attach.
  private final ThreadLocal<@Nullable Object[]> local = new ThreadLocal<>();

  private final Cells cells;
  private final Supplier<T> factory;

  /** Most calls come from one thread, which is spared the search in its thread locals. */
  private @Nullable Slot<T> regular;

  private static final class Slot<T> extends WeakReference<Thread> {
    final T value;
    int visits;

    Slot(T value) {
      super(Thread.currentThread());
      this.value = value;
    }
  }

  public PerThread(Cells cells, Supplier<T> factory) {
    this.cells = cells;
    this.factory = factory;
  }

  public T get() {
    Slot<T> slot = regular;
    return slot != null && slot.get() == Thread.currentThread() ? slot.value : search();
  }

  @SuppressWarnings("unchecked")
  private T search() {
    @Nullable Object[] cell = local.get();
    Slot<T> slot = cell == null ? null : (Slot<T>) cell[0];
    if (slot == null) {
      slot = new Slot<>(factory.get());
      local.set(cells.hold(slot));
    }
    if (slot.visits++ % VISITS == 0) {
      regular = slot;
    }
    return slot.value;
  }
}
