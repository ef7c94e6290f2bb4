package dev.catwalk.runtime.log;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.text.Typos;
import java.util.ArrayList;
import java.util.List;

/** Reads levels as people type them. */
public final class Levels {
  private Levels() {}

  public static Verbosity parse(String text) {
    return parse(text, List.of());
  }

  /** The other words are only suggested when the text is no level. */
  static Verbosity parse(String text, List<String> otherWords) {
    if (text.equalsIgnoreCase("all")) {
      return Verbosity.VERY_VERBOSE;
    }
    List<String> known = new ArrayList<>();
    for (Verbosity level : Verbosity.values()) {
      if (level.toString().equalsIgnoreCase(text)) {
        return level;
      }
      known.add(level.toString());
    }
    known.addAll(otherWords);
    throw Typos.unknown("level", text, known);
  }

  static Verbosity quieter(Verbosity a, Verbosity b) {
    return a.compareTo(b) <= 0 ? a : b;
  }
}
