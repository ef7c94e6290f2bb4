package dev.catwalk.runtime.leak;

import dev.catwalk.runtime.heap.HeapWalk;
import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.probe.ClassNames;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Words for objects in a chain, made without running the game's code. */
final class Labels {
  private static final int MAX_KEY = 60;

  private final Registry registry;
  private final HeapWalk walk;

  Labels(Registry registry, HeapWalk walk) {
    this.registry = registry;
    this.walk = walk;
  }

  static String classOf(Class<?> type) {
    if (type.isArray()) {
      return classOf(type.getComponentType()) + "[]";
    }
    int lambda = type.isHidden() ? type.getName().indexOf("$$Lambda") : -1;
    return lambda < 0
        ? ClassNames.simple(type.getName())
        : "lambda in " + ClassNames.simple(type.getName().substring(0, lambda));
  }

  String name(Object object) {
    TrackedObject entry = registry.adopt(object);
    return entry == null ? classOf(object.getClass()) : entry.name();
  }

  String key(@Nullable Object key) {
    if (key instanceof String text) {
      return "\"" + (text.length() > MAX_KEY ? text.substring(0, MAX_KEY) + "..." : text) + "\"";
    } else if (key instanceof Enum<?> constant) {
      return constant.name();
    } else if (key instanceof Class<?> type) {
      return classOf(type) + ".class";
    } else if (key == null || key instanceof UUID || Kind.ofBox(key) != Kind.REFERENCE) {
      return String.valueOf(key);
    }
    String constant = key instanceof ThreadLocal ? walk.staticName(key) : null;
    return constant != null ? constant : registry.adopt(key) != null ? name(key) : "a " + name(key);
  }
}
