package dev.catwalk.agent.weave;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Finds each class loader's namespace. */
final class Namespaces {
  private final Namespace boot = new Namespace(0);
  private final AtomicInteger count = new AtomicInteger();
  private final PerLoader<Namespace> byLoader =
      new PerLoader<>(loader -> new Namespace(count.incrementAndGet()));

  Namespace of(@Nullable ClassLoader loader) {
    return loader == null ? boot : byLoader.get(loader);
  }

  /** What is known of the classes that one loader sees: the direct supertypes of each. */
  record Namespace(int id, Map<String, List<String>> supertypes) {
    Namespace(int id) {
      this(id, new ConcurrentHashMap<>());
    }
  }
}
