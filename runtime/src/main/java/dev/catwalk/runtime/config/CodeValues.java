package dev.catwalk.runtime.config;

import dev.catwalk.runtime.member.FieldSlot;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the code gives the properties of one concrete class, as its first instance showed. */
final class CodeValues {
  private final Map<FieldSlot, Map<Class<?>, String>> byLevel = new HashMap<>();
  private final Map<FieldSlot, String> leftAs = new HashMap<>();
  private final Map<FieldSlot, String> foundAlive = new HashMap<>();
  private @Nullable WeakReference<Object> first;

  /** Returns false once another object has been the first. */
  synchronized boolean learnsFrom(Object object) {
    if (first == null) {
      first = new WeakReference<>(object);
    }
    return first.refersTo(object);
  }

  /** A rule has added properties, which the next instance must show. */
  synchronized void learnAgain() {
    first = null;
    leftAs.clear();
  }

  /** A value that is not what the level before left has been set by this level's code. */
  synchronized void note(FieldSlot field, Class<?> level, String before, String after) {
    if (!before.equals(leftAs.put(field, after))) {
      byLevel.computeIfAbsent(field, key -> new HashMap<>()).put(level, before);
    }
  }

  synchronized @Nullable String at(FieldSlot field, Class<?> level) {
    return byLevel.getOrDefault(field, Map.of()).get(level);
  }

  /** What an older instance held before it was first written to: the next best thing to restore. */
  synchronized void noteAlive(FieldSlot field, String value) {
    foundAlive.putIfAbsent(field, value);
  }

  synchronized @Nullable String foundAlive(FieldSlot field) {
    return foundAlive.get(field);
  }
}
