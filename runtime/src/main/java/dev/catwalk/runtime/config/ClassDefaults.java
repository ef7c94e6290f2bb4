package dev.catwalk.runtime.config;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out each class's defaults from its code's values and its sections, level by level. */
final class ClassDefaults {
  final Notation notation;

  private final PerClass<CodeValues> code;

  ClassDefaults(Cells cells, Notation notation) {
    this.notation = notation;
    this.code = new PerClass<>(cells, type -> new CodeValues());
  }

  /** A static field's values belong to its home, whichever subclass is asked. */
  CodeValues codeOf(Class<?> type, Property property) {
    return codeOf(property.field().isStatic() ? property.home() : type);
  }

  CodeValues codeOf(Class<?> type) {
    return code.get(type);
  }

  /** Null while it depends on what the code sets, and no instance has shown that. */
  @Nullable String of(ClassConfig config, Property property) {
    String value = null;
    for (ClassConfig level : config.levels) {
      String byCode = codeOf(config.type, property).at(property.field(), level.type);
      Setting setting = level.setting(property);
      value = byCode == null ? value : byCode;
      value = setting == null ? value : after(List.of(setting), property, value);
    }
    return value;
  }

  /** What the settings make of a value. Null stands for an unknown one. */
  @Nullable String after(List<Setting> settings, Property property, @Nullable String start) {
    String value = start;
    for (Setting setting : settings) {
      if (value != null || setting.isAbsolute()) {
        Object current =
            value == null || setting.isAbsolute()
                ? null
                : notation.read(value, property.type(), null);
        value = notation.print(setting.apply(current));
      }
    }
    return value;
  }
}
