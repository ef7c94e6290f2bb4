package dev.catwalk.runtime.log;

import dev.catwalk.api.Verbosity;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The levels that a user has asked for, by category name, whether or not the category exists. Any
 * thread may read them.
 */
final class LevelSettings {
  static final String GLOBAL = "global";

  /** No level stands for the category's default. */
  private final Map<String, Optional<Verbosity>> levels =
      new ConcurrentSkipListMap<>(String.CASE_INSENSITIVE_ORDER);

  LevelSettings copy() {
    LevelSettings copy = new LevelSettings();
    copy.levels.putAll(levels);
    return copy;
  }

  void set(String name, @Nullable Verbosity level) {
    levels.put(name, Optional.ofNullable(level));
  }

  void keepOnly(Predicate<String> names) {
    levels.keySet().removeIf(names.negate());
  }

  @Nullable Verbosity of(String name) {
    return levels.getOrDefault(name, levels.getOrDefault(GLOBAL, Optional.empty())).orElse(null);
  }

  /** A logger follows the nearest name above it that has a setting, but never the global one. */
  @Nullable Verbosity ofLogger(String logger) {
    String name = levels.isEmpty() ? null : logger;
    for (; name != null; name = LoggerNames.parentOf(name)) {
      Optional<Verbosity> level = Categories.isGlobal(name) ? null : levels.get(name);
      if (level != null) {
        return level.orElse(null);
      }
    }
    return null;
  }

  /** Each setting as the words of the {@code log} command. */
  Map<String, String> asWords() {
    Map<String, String> words = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    levels.forEach(
        (name, level) -> words.put(name, level.map(Verbosity::toString).orElse("default")));
    return words;
  }
}
