package dev.catwalk.runtime.lifecycle;

import dev.catwalk.runtime.probe.MethodInfo;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Which classes declare the woven methods of one phase, to tell a {@code super} call from the rest.
 */
final class Overrides {
  /** Whether the method does any work, by class and signature. */
  private final Map<String, Boolean> declared = new ConcurrentHashMap<>();

  void add(String className, MethodInfo method) {
    if (method.isOverridable()) {
      declared.put(className + "#" + method.signature(), !method.isEmpty());
    }
  }

  /** Whether a class between this one and the object's class overrides the method. */
  boolean isOverridden(Class<?> objectClass, String className, MethodInfo method) {
    for (Class<?> c = objectClass;
        c != null && !c.getName().equals(className);
        c = c.getSuperclass()) {
      if (method.isOverridable() && declared.containsKey(c.getName() + "#" + method.signature())) {
        return true;
      }
    }
    return false;
  }

  /** The class whose method this one overrides, if that method does any work. */
  @Nullable String baseThatWorks(Class<?> objectClass, String className, MethodInfo method) {
    boolean above = false;
    for (Class<?> c = objectClass; c != null; c = c.getSuperclass()) {
      Boolean works = above ? declared.get(c.getName() + "#" + method.signature()) : null;
      if (works != null) {
        return works ? c.getName() : null;
      }
      above |= c.getName().equals(className);
    }
    return null;
  }
}
