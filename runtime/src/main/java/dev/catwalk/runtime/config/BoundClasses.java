package dev.catwalk.runtime.config;

import dev.catwalk.runtime.base.Sorting;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.TrackedObject;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** The bound classes that have been seen, each with its {@code Default__} entry in the registry. */
public final class BoundClasses {
  private final Map<Class<?>, TrackedObject> entries = new WeakHashMap<>();
  private final List<Listener> listeners = new CopyOnWriteArrayList<>();
  private final Registry registry;

  /** Runs on a thread of ours, or on the game's as it makes a class's first instance. */
  public interface Listener {
    /** No properties mean that the class is no longer bound. */
    void changed(Class<?> type, List<Property> properties);
  }

  BoundClasses(Registry registry) {
    this.registry = registry;
  }

  void add(Listener listener) {
    listeners.add(listener);
  }

  synchronized List<Class<?>> all() {
    return Sorting.sorted(entries.keySet(), Comparator.comparing(Class::getName));
  }

  synchronized boolean has(Class<?> type) {
    return entries.containsKey(type);
  }

  void update(ClassConfig config) {
    synchronized (this) {
      TrackedObject entry = config.isBound() ? null : entries.remove(config.type);
      if (entry != null) {
        entry.clear();
      } else if (config.isBound()) {
        entries.computeIfAbsent(config.type, registry::addClassDefault);
      }
    }
    listeners.forEach(listener -> listener.changed(config.type, config.properties));
  }
}
