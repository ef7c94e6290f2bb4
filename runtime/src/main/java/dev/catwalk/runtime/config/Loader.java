package dev.catwalk.runtime.config;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.FieldValues;
import dev.catwalk.runtime.value.Converter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Applies one class's section to an object, as that class's constructor returns. */
final class Loader {
  private final Model model;
  private final ClassConfig level;
  private final ClassConfig concrete;
  private final ClassDefaults defaults;

  /** Values that every instance may share, ready to be stored. */
  private final FieldValues shared;

  private final Map<Property, Setting> copied = new LinkedHashMap<>();

  private boolean learned;
  private boolean isPlain;

  Loader(Model model, ClassConfig level, ClassConfig concrete, ClassDefaults defaults) {
    this.model = model;
    this.level = level;
    this.concrete = concrete;
    this.defaults = defaults;
    List<FieldSlot> fields = new ArrayList<>();
    List<@Nullable Object> values = new ArrayList<>();
    for (Property property : level.properties) {
      Setting setting = property.field().isStatic() ? null : level.setting(property);
      if (setting != null && setting.isAbsolute() && Converter.isImmutable(property.type())) {
        fields.add(property.field());
        values.add(setting.apply(null));
      } else if (setting != null) {
        copied.put(property, setting);
      }
    }
    shared = new FieldValues(fields, values);
  }

  boolean belongsTo(Model current) {
    return model == current;
  }

  /** Whether the object's own section comes next. */
  boolean needsName() {
    return concrete.perObject && level == concrete;
  }

  /** Null unless storing these is all there is to do. */
  @Nullable FieldValues plainValues() {
    return isPlain ? shared : null;
  }

  void load(Object object) {
    if (learned) {
      write(object);
    } else {
      learn(object);
    }
  }

  void loadOwnSection(Object object, @Nullable String name) {
    for (Property property : concrete.properties) {
      concrete.settings(property, name).forEach(setting -> apply(setting, property, object));
    }
  }

  private void write(Object object) {
    shared.writeTo(object);
    copied.forEach((property, setting) -> apply(setting, property, object));
  }

  private void apply(Setting setting, Property property, Object object) {
    try {
      property.field().write(object, setting.apply(property.field().read(object)));
    } catch (IllegalArgumentException e) {
      model.report(Failures.explain(e));
    }
  }

  private void learn(Object object) {
    CodeValues code = defaults.codeOf(concrete.type);
    learned = !code.learnsFrom(object);
    isPlain = learned && copied.isEmpty() && !needsName();
    List<FieldSlot> fields =
        learned
            ? List.of()
            : level.properties.stream()
                .map(Property::field)
                .filter(field -> !field.isStatic())
                .toList();
    List<String> before =
        fields.stream().map(field -> defaults.notation.print(field.read(object))).toList();
    write(object);
    for (int i = 0; i < fields.size(); i++) {
      code.note(
          fields.get(i),
          level.type,
          before.get(i),
          defaults.notation.print(fields.get(i).read(object)));
    }
  }
}
