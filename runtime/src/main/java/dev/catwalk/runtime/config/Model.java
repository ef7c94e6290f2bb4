package dev.catwalk.runtime.config;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.PerClass;
import dev.catwalk.runtime.ini.IniEntry;
import dev.catwalk.runtime.ini.IniFile;
import dev.catwalk.runtime.text.Typos;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rules and the files at one moment. Any change makes a new model. */
final class Model {
  private static final int MAX_KEY_PROBLEMS = 100;

  final List<Binding> bindings;

  private final Tools tools;
  private final Function<String, IniFile> reader;
  private final Map<String, Sections> files = new ConcurrentHashMap<>();
  private final Set<String> problems = ConcurrentHashMap.newKeySet();
  private final PerClass<ClassConfig> classes;

  /** Set only while this model takes over, so that a broken line can leave a value as it was. */
  private volatile @Nullable Model previous;

  /** What all models share. The consumer hears of each problem as it is found. */
  record Tools(Cells cells, Properties properties, Notation notation, Consumer<String> onProblem) {}

  /** The reader gives all layers of a config, by its name. */
  Model(List<Binding> bindings, Function<String, IniFile> reader, Tools tools) {
    this.bindings = bindings;
    this.reader = reader;
    this.tools = tools;
    this.classes = new PerClass<>(tools.cells, this::describe);
  }

  ClassConfig of(Class<?> type) {
    return classes.get(type);
  }

  void takeOver(Model from, Collection<Class<?>> types) {
    previous = from;
    try {
      types.forEach(this::of);
    } finally {
      previous = null;
    }
  }

  Sections file(String name) {
    return files.computeIfAbsent(
        name,
        key -> {
          IniFile layers = reader.apply(key);
          layers.problems().forEach(this::report);
          return new Sections(layers);
        });
  }

  List<String> problems() {
    return List.copyOf(new TreeSet<>(problems));
  }

  void report(String problem) {
    Model before = previous;
    if (problems.add(problem) && (before == null || !before.problems.contains(problem))) {
      tools.onProblem.accept(problem);
    }
  }

  private ClassConfig describe(Class<?> type) {
    Class<?> superclass = type.getSuperclass();
    ClassConfig parent = superclass == null ? null : of(superclass);
    List<Binding> covering =
        bindings.stream().filter(binding -> binding.pattern().covers(type)).toList();
    String file = parent == null ? Binding.DEFAULT_FILE : parent.file;
    for (Binding binding : covering) {
      boolean startsHere =
          binding.pattern().names(type.getName())
              || superclass == null
              || !binding.pattern().covers(superclass);
      file = startsHere && binding.file() != null ? binding.file() : file;
    }
    boolean perObject = covering.stream().anyMatch(Binding::perObject);
    List<Property> properties =
        tools.properties.of(
            type, parent == null ? List.of() : parent.properties, covering, this::report);
    Map<String, Map<Property, Setting>> sections =
        properties.isEmpty() ? Map.of() : readSections(type, file(file), properties, perObject);
    return new ClassConfig(type, parent, file, perObject, properties, sections);
  }

  private Map<String, Map<Property, Setting>> readSections(
      Class<?> type, Sections file, List<Property> properties, boolean perObject) {
    Model before = previous;
    Map<String, Map<Property, Setting>> old = before == null ? Map.of() : before.of(type).sections;
    Map<String, Map<Property, Setting>> sections = new HashMap<>();
    if (!file.layers.problems().isEmpty()) {
      // A key that is missing from a broken file may be among what could not be read.
      old.forEach((object, settings) -> sections.put(object, new HashMap<>(settings)));
    }
    file.of(type)
        .forEach(
            (object, lines) -> {
              if (!object.isEmpty() && !perObject) {
                report(
                    lines.get(0).place()
                        + ": A section for one object needs `perobject` in the bind rule.");
                return;
              }
              Map<Property, Setting> settings =
                  sections.computeIfAbsent(object, key -> new HashMap<>());
              byProperty(type, lines, properties, object.isEmpty())
                  .forEach(
                      (property, own) ->
                          settings.compute(
                              property,
                              (key, kept) ->
                                  settingOf(
                                      property,
                                      own,
                                      old.getOrDefault(object, Map.of()).get(property),
                                      before != null)));
            });
    return sections;
  }

  private Map<Property, List<IniEntry>> byProperty(
      Class<?> type, List<IniEntry> lines, List<Property> properties, boolean ofClass) {
    Map<String, Property> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    properties.forEach(property -> byName.put(property.name(), property));
    Map<Property, List<IniEntry>> grouped = new HashMap<>();
    for (IniEntry line : lines) {
      Property property = byName.get(line.key());
      if (property != null && (!property.isGlobal() || (ofClass && property.home() == type))) {
        grouped.computeIfAbsent(property, key -> new ArrayList<>()).add(line);
      } else if (problems.size() < MAX_KEY_PROBLEMS) {
        report(
            line.place()
                + ": "
                + (property == null
                    ? "Unknown key '"
                        + line.key()
                        + "' for "
                        + type.getName()
                        + "."
                        + Typos.hint(line.key(), byName.keySet())
                    : line.key()
                        + " is global, so only ["
                        + property.home().getName()
                        + "] can set it."));
      }
    }
    return grouped;
  }

  /** With a bad line, a running game keeps its value, and a starting one gets the other layers'. */
  private @Nullable Setting settingOf(
      Property property, List<IniEntry> lines, @Nullable Setting old, boolean isReload) {
    try {
      return lines.isEmpty() ? null : new Setting(lines, property.type(), tools.notation);
    } catch (BadLine bad) {
      report(Failures.explain(bad));
      List<IniEntry> others =
          lines.stream().filter(line -> !line.source().equals(bad.line.source())).toList();
      return isReload && old != null ? old : settingOf(property, others, null, false);
    }
  }
}
