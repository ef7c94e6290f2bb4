package dev.catwalk.runtime.config;

import dev.catwalk.runtime.ini.IniEntry;
import dev.catwalk.runtime.ini.IniFile;
import dev.catwalk.runtime.probe.ClassNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The lines of one config, such as Game, in all its layers, found by section. */
final class Sections {
  /** The source of lines that {@code set} has added and {@code config save} has yet to write. */
  static final String UNSAVED = "set, not saved";

  private static final String SCRIPT_PREFIX = "/script/";

  final IniFile layers;

  /**
   * Positions in the entries, by class and then by object name, which is empty for the class's own.
   */
  private final Map<String, Map<String, List<Integer>>> positions = new HashMap<>();

  Sections(IniFile layers) {
    this.layers = layers;
    for (int i = 0; i < layers.entries().size(); i++) {
      String section = layers.entries().get(i).section();
      positions
          .computeIfAbsent(classOf(section), key -> new HashMap<>())
          .computeIfAbsent(objectOf(section), key -> new ArrayList<>())
          .add(i);
    }
  }

  /** Whether two lines set the same key of the same thing, however their sections are spelled. */
  static boolean isSameKey(IniEntry line, Class<?> type, String object, String key) {
    return line.key().equalsIgnoreCase(key)
        && spellings(type).contains(classOf(line.section()))
        && objectOf(line.section()).equalsIgnoreCase(object);
  }

  /** A class's lines in their order, by lower-case object name. */
  Map<String, List<IniEntry>> of(Class<?> type) {
    Map<String, List<Integer>> merged = new HashMap<>();
    for (String spelling : spellings(type)) {
      positions
          .getOrDefault(spelling, Map.of())
          .forEach(
              (object, some) ->
                  merged.computeIfAbsent(object, key -> new ArrayList<>()).addAll(some));
    }
    Map<String, List<IniEntry>> lines = new HashMap<>();
    merged.forEach(
        (object, all) ->
            lines.put(object, new TreeSet<>(all).stream().map(layers.entries()::get).toList()));
    return lines;
  }

  private static Set<String> spellings(Class<?> type) {
    return new HashSet<>(
        List.of(classOf(type.getName()), classOf(ClassNames.simple(type.getName()))));
  }

  private static String classOf(String section) {
    String name =
        section.substring(section.lastIndexOf(' ') + 1).toLowerCase(Locale.ROOT).replace('$', '.');
    return name.startsWith(SCRIPT_PREFIX) ? name.substring(SCRIPT_PREFIX.length()) : name;
  }

  private static String objectOf(String section) {
    return section.substring(0, section.lastIndexOf(' ') + 1).strip().toLowerCase(Locale.ROOT);
  }
}
