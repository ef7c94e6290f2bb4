package dev.catwalk.runtime.config;

import dev.catwalk.runtime.field.Defaults;
import dev.catwalk.runtime.ini.IniEditor;
import dev.catwalk.runtime.ini.IniEntry;
import dev.catwalk.runtime.ini.IniFile;
import dev.catwalk.runtime.ini.IniLayers;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.ClassPattern;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.text.Table;
import dev.catwalk.runtime.text.Typos;
import dev.catwalk.runtime.value.Converter;
import dev.catwalk.runtime.value.Types;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a user can ask of config properties: read, change, explain and save. */
public final class Tuning implements Defaults {
  private final Config config;
  private final Weaver weaver;

  public Tuning(Config config, Weaver weaver) {
    this.config = config;
    this.weaver = weaver;
  }

  /** The default in its printed form, or null while it is set by code. */
  public @Nullable String defaultOf(Class<?> type, Property property) {
    return config.defaults.of(config.model().of(type), property);
  }

  /** The same as a value of the field's type. */
  public @Nullable Object valueOf(Class<?> type, Property property) {
    String text = defaultOf(type, property);
    return text == null ? null : config.defaults.notation.read(text, property.type(), null);
  }

  @Override
  public @Nullable String describe(Class<?> type, FieldSlot field) {
    Property property = config.model().of(type).find(field);
    return property == null ? null : Config.shown(defaultOf(type, property));
  }

  @Override
  public @Nullable String set(Class<?> type, FieldSlot field, String typed) {
    ClassConfig bound = config.model().of(type);
    Property property = bound.find(field);
    if (property == null) {
      return null;
    }
    Notation notation = config.defaults.notation;
    Object current = valueOf(type, property);
    Object value = notation.read(typed, property.type(), current);
    // With the default unknown, a struct's other members must be left to the code.
    boolean isPartial = current == null && Converter.isStruct(Types.raw(property.type()));
    ClassConfig owner = bound.sectionOwner(property);
    UnsavedValues.Value unsaved =
        new UnsavedValues.Value(
            owner.file, owner.type, "", property, isPartial ? typed : notation.print(value));
    return String.join(
        "\n",
        config.change(
            () -> config.unsaved.put(unsaved),
            (other, changed) -> changed.equals(property) && owner.type.isAssignableFrom(other)));
  }

  @Override
  public void noteSet(Object object, String name, FieldSlot field) {
    ClassConfig bound = config.model().of(object.getClass());
    Property property = bound.find(field);
    if (property != null && bound.perObject && !property.isGlobal()) {
      String text = config.defaults.notation.print(field.read(object));
      config.change(
          () ->
              config.unsaved.put(
                  new UnsavedValues.Value(bound.file, bound.type, name, property, text)),
          (type, changed) -> false);
    }
  }

  /** The value, and each line behind it, weakest first. */
  public String explain(String className, String fieldName) {
    config.catchUp();
    ClassConfig bound =
        config.model().of(new ClassPattern(className).require(weaver.loadedClasses()).get(0));
    if (!bound.isBound()) {
      throw new IllegalArgumentException(
          bound.type.getName() + " has no config properties. See: help bind");
    }
    Property property =
        bound.properties.stream()
            .filter(each -> each.name().equalsIgnoreCase(fieldName))
            .findFirst()
            .orElseThrow(
                () ->
                    Typos.unknown(
                        "config property",
                        fieldName,
                        bound.properties.stream().map(Property::name).toList()));
    List<String[]> steps = new ArrayList<>();
    for (ClassConfig level : bound.levels) {
      String byCode = config.defaults.codeOf(bound.type, property).at(property.field(), level.type);
      Setting setting = level.setting(property);
      if (byCode != null) {
        steps.add(new String[] {"code", ClassNames.simple(level.type.getName()), byCode});
      }
      if (setting != null && (byCode != null || level == level.sectionOwner(property))) {
        setting.lines.forEach(
            line ->
                steps.add(new String[] {line.place(), "[" + line.section() + "]", line.toLine()}));
      }
    }
    Table table = new Table("From", "For", "Says", "");
    boolean lastWins = Converter.isImmutable(property.type());
    for (int i = 0; i < steps.size(); i++) {
      String[] step = steps.get(i);
      table.add(
          step[0],
          step[1],
          step[2],
          i < steps.size() - 1 ? "" : lastWins ? "<- wins" : "<- applied last");
    }
    ClassConfig owner = bound.sectionOwner(property);
    return ClassNames.simple(bound.type.getName())
        + "."
        + property.name()
        + " = "
        + Config.shown(defaultOf(bound.type, property))
        + "\n"
        + (steps.isEmpty()
            ? "No line sets it. Add one under ["
                + owner.type.getName()
                + "] in "
                + config.layers.files(owner.file).get(0)
            : table);
  }

  /** Each default that a file or {@code set} has made differ from the code's. */
  public List<String> changedValues() {
    List<String> changed = new ArrayList<>();
    for (Class<?> type : config.bound.all()) {
      ClassConfig bound = config.model().of(type);
      bound.sections.forEach(
          (object, settings) ->
              settings.forEach(
                  (property, setting) ->
                      changed.add(
                          (object + " " + ClassNames.simple(type.getName())).strip()
                              + "."
                              + property.name()
                              + " = "
                              + Config.shown(
                                  config.defaults.after(
                                      bound.settings(property, object.isEmpty() ? null : object),
                                      property,
                                      defaultOf(type, property)))
                              + " ("
                              + setting.lines.get(setting.lines.size() - 1).place()
                              + ")")));
    }
    Collections.sort(changed);
    return changed;
  }

  /**
   * Writes what {@code set} has changed to Saved/Config. A value that is no difference is taken
   * out.
   */
  public String save() {
    List<String> saved = new ArrayList<>();
    config.change(
        () ->
            config.unsaved.all().stream()
                .collect(Collectors.groupingBy(UnsavedValues.Value::file))
                .forEach((file, values) -> saved.add(save(file, values))),
        (type, property) -> false);
    return saved.isEmpty() ? "Nothing has been set since the last save." : String.join("\n", saved);
  }

  private String save(String file, List<UnsavedValues.Value> values) {
    Path path = config.layers.files(file).get(config.layers.files(file).size() - 1);
    IniEditor editor = new IniEditor(path);
    for (UnsavedValues.Value value : values) {
      if (!value.text().equals(withoutSaving(value, path))) {
        value
            .lines()
            .forEach(
                line -> editor.add(line.section(), line.operation(), line.key(), line.value()));
      }
    }
    editor.save(line -> values.stream().anyMatch(value -> value.isSetBy(line)));
    config.unsaved.remove(values::contains);
    config.readFilesAgain();
    return path.toString();
  }

  /** What the next run would give the key if the saved file did not mention it. */
  private @Nullable String withoutSaving(UnsavedValues.Value value, Path saved) {
    Function<String, IniFile> files = UnsavedValues.over(config.files(), config.unsaved.all());
    Model weaker =
        config.modelOf(
            name -> {
              List<IniEntry> lines = new ArrayList<>(files.apply(name).entries());
              lines.removeIf(
                  line ->
                      line.source().equals(IniLayers.OPTION)
                          || (value.isSetBy(line)
                              && (line.line() == 0 || line.source().equals(saved.toString()))));
              return new IniFile(lines, List.of());
            });
    ClassConfig bound = weaker.of(value.type());
    String byClass = config.defaults.of(bound, value.property());
    return value.object().isEmpty()
        ? byClass
        : config.defaults.after(
            bound.settings(value.property(), value.object()), value.property(), byClass);
  }
}
