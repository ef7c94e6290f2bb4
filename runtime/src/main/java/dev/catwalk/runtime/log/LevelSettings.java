package dev.catwalk.runtime.log;

import dev.catwalk.api.Verbosity;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The levels that a user has asked for, by category name, whether or not the category exists. */
final class LevelSettings {
  static final String GLOBAL = "global";

  /** A null level stands for the category's default. */
  private final Map<String, @Nullable Verbosity> levels =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  LevelSettings copy() {
    LevelSettings copy = new LevelSettings();
    copy.levels.putAll(levels);
    return copy;
  }

  /** The global level overrides all that was set before it. */
  void set(String name, @Nullable Verbosity level) {
    if (name.equalsIgnoreCase(GLOBAL)) {
      levels.clear();
    }
    levels.put(name, level);
  }

  @Nullable Verbosity of(String name) {
    return levels.get(levels.containsKey(name) ? name : GLOBAL);
  }

  /** Each setting as the words of the {@code log} command. */
  Map<String, String> asWords() {
    Map<String, String> words = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    levels.forEach((name, level) -> words.put(name, level == null ? "default" : level.toString()));
    return words;
  }
}
