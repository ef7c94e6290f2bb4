package dev.catwalk.agent.toolkit.adapter;

import java.lang.ref.WeakReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is made from the game's class loader at first use, and let go when its toolkit ends. */
public final class Linked<T> {
  private final WeakReference<@Nullable ClassLoader> loader;
  private final Function<@Nullable ClassLoader, T> linker;
  private volatile @Nullable T value;

  public Linked(@Nullable ClassLoader loader, Function<@Nullable ClassLoader, T> linker) {
    this.loader = new WeakReference<>(loader);
    this.linker = linker;
  }

  public T get() {
    T made = value;
    if (made == null) {
      made = linker.apply(loader.get());
      value = made;
    }
    return made;
  }

  public void forget() {
    value = null;
  }
}
