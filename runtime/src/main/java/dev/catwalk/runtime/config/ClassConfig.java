package dev.catwalk.runtime.config;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.member.FieldSlot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One class's properties and what its own sections say of them. It does not change. */
final class ClassConfig {
  final Class<?> type;
  final String file;
  final boolean perObject;

  /** The topmost bound superclass first, and this one last. Empty if the class is not bound. */
  final List<ClassConfig> levels;

  /** Inherited ones too. */
  final List<Property> properties;

  /** By lower-case object name, which is empty for the class's own section. */
  final Map<String, Map<Property, Setting>> sections;

  ClassConfig(
      Class<?> type,
      @Nullable ClassConfig parent,
      String file,
      boolean perObject,
      List<Property> properties,
      Map<String, Map<Property, Setting>> sections) {
    this.type = type;
    this.file = file;
    this.perObject = perObject;
    this.properties = properties;
    this.sections = sections;
    this.levels = new ArrayList<>(parent == null ? List.of() : parent.levels);
    if (!properties.isEmpty()) {
      levels.add(this);
    }
  }

  boolean isBound() {
    return !properties.isEmpty();
  }

  @Nullable Property find(FieldSlot field) {
    return properties.stream()
        .filter(property -> property.field().equals(field))
        .findFirst()
        .orElse(null);
  }

  /** The level whose section a property's value is written to. */
  ClassConfig sectionOwner(Property property) {
    return property.isGlobal()
        ? levels.stream().filter(level -> level.type == property.home()).findFirst().orElseThrow()
        : this;
  }

  /** What is applied as this class's constructor returns. A global is put back there too. */
  @Nullable Setting setting(Property property) {
    return properties.contains(property)
        ? sectionOwner(property).sections.getOrDefault("", Map.of()).get(property)
        : null;
  }

  /** The settings of all levels, in the order in which they apply. */
  List<Setting> settings(Property property) {
    return levels.stream()
        .map(level -> level.setting(property))
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /** The settings for one object alone, which apply after the others. */
  List<Setting> settings(Property property, @Nullable String objectName) {
    List<Setting> found = new ArrayList<>();
    for (ClassConfig level : perObject && objectName != null ? levels : List.<ClassConfig>of()) {
      Setting setting =
          level
              .sections
              .getOrDefault(requireNonNull(objectName).toLowerCase(Locale.ROOT), Map.of())
              .get(property);
      if (setting != null) {
        found.add(setting);
      }
    }
    return found;
  }

  /** Everything that the files say of a property, to tell whether a reload has changed it. */
  List<Object> content(Property property) {
    List<Object> content = new ArrayList<>();
    for (ClassConfig level : levels) {
      Map<String, List<String>> byObject = new HashMap<>();
      level.sections.forEach(
          (object, settings) -> {
            Setting setting = settings.get(property);
            if (setting != null) {
              byObject.put(object, setting.content());
            }
          });
      if (!byObject.isEmpty()) {
        content.add(List.of(level.type, byObject));
      }
    }
    return content;
  }
}
