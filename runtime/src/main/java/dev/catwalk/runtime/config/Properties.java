package dev.catwalk.runtime.config;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.field.Writability;
import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.value.Converter;
import dev.catwalk.runtime.value.Types;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Works out which fields the rules make properties of. */
final class Properties {
  private final Layouts layouts;
  private final ClassFiles classFiles;

  Properties(Layouts layouts, ClassFiles classFiles) {
    this.layouts = layouts;
    this.classFiles = classFiles;
  }

  /** The inherited ones first. A field that cannot be one is reported and left out. */
  List<Property> of(
      Class<?> type, List<Property> inherited, List<Binding> covering, Consumer<String> problems) {
    List<Property> properties = new ArrayList<>(inherited);
    for (Binding binding : covering) {
      for (FieldSlot field : fieldsOf(type, binding)) {
        try {
          if (properties.stream().noneMatch(known -> known.field().equals(field))) {
            check(field);
            boolean isGlobal = field.isStatic() || binding.globals().contains(field.name());
            properties.add(new Property(field, Types.of(field), type, isGlobal));
          }
        } catch (IllegalArgumentException e) {
          problems.accept(Failures.explain(e));
        }
      }
    }
    return properties;
  }

  void check(FieldSlot field) {
    Writability.check(field, classFiles);
    Class<?> type = Types.raw(Types.of(field));
    boolean isValue =
        Converter.isImmutable(type) || Types.isContainer(type) || Converter.isStruct(type);
    if (!isValue) {
      throw new IllegalArgumentException(
          field.name()
              + " cannot be a config property: a "
              + type.getName()
              + " cannot be made from text.");
    }
  }

  private List<FieldSlot> fieldsOf(Class<?> type, Binding binding) {
    if (binding.fields() != null) {
      return binding.namedFields().stream()
          .map(name -> layouts.find(type, name))
          .filter(Objects::nonNull)
          .toList();
    }
    return !binding.pattern().names(type.getName())
        ? List.of()
        : layouts.declaredBy(type).stream()
            .filter(field -> (field.modifiers() & (Modifier.FINAL | Modifier.TRANSIENT)) == 0)
            .filter(field -> Converter.isImmutable(Types.of(field)))
            .toList();
  }
}
