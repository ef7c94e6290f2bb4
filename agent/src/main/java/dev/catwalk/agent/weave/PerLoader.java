package dev.catwalk.agent.weave;

import static java.util.Objects.requireNonNullElse;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value for each class loader. It neither keeps the loader nor calls its hashCode. */
public final class PerLoader<T> {
  /** A loader's unnamed module stands for it: one for each loader, and compared by identity. */
  private final Map<Module, Entry<T>> entries = new WeakHashMap<>();

  private final Function<ClassLoader, T> factory;

  /** Classes come in long runs from one loader. */
  private volatile @Nullable Entry<T> last;

  private record Entry<T>(WeakReference<ClassLoader> loader, T value) {}

  /** The factory may call the loader, so it runs under no lock, and twice in a race. */
  public PerLoader(Function<ClassLoader, T> factory) {
    this.factory = factory;
  }

  public T get(ClassLoader loader) {
    Entry<T> entry = last;
    if (entry == null || !entry.loader.refersTo(loader)) {
      entry = entryOf(loader);
      last = entry;
    }
    return entry.value;
  }

  private Entry<T> entryOf(ClassLoader loader) {
    synchronized (entries) {
      Entry<T> known = entries.get(loader.getUnnamedModule());
      if (known != null) {
        return known;
      }
    }
    Entry<T> made = new Entry<>(new WeakReference<>(loader), factory.apply(loader));
    synchronized (entries) {
      return requireNonNullElse(entries.putIfAbsent(loader.getUnnamedModule(), made), made);
    }
  }
}
