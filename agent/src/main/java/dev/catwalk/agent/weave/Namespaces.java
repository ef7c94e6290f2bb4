package dev.catwalk.agent.weave;

import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds each class loader's namespace, without keeping the loader or calling its hashCode. */
final class Namespaces {
  /** A loader's unnamed module stands for it: one for each loader, and compared by identity. */
  private final Map<Module, Namespace> byLoader = new WeakHashMap<>();

  private final Namespace boot = new Namespace(0);
  private int count;

  synchronized Namespace of(@Nullable ClassLoader loader) {
    if (loader == null) {
      return boot;
    }
    Namespace namespace = byLoader.get(loader.getUnnamedModule());
    if (namespace == null) {
      namespace = new Namespace(++count);
      byLoader.put(loader.getUnnamedModule(), namespace);
    }
    return namespace;
  }

  /** What is known of the classes that one loader sees: the direct supertypes of each. */
  record Namespace(int id, Map<String, List<String>> supertypes) {
    Namespace(int id) {
      this(id, new ConcurrentHashMap<>());
    }
  }
}
