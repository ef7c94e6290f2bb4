package dev.catwalk.runtime.member;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerClass;
import dev.catwalk.runtime.probe.ClassNames;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of each class. */
public final class Layouts {
  private final PerClass<List<FieldSlot>> declared;

  public Layouts(Cells cells, ClassFiles classFiles) {
    declared = new PerClass<>(cells, type -> slotsOf(type, classFiles));
  }

  /** Whether the class's static initialiser has finished. */
  public static boolean isInitialised(Class<?> type) {
    return RawMemory.isInitialised(type);
  }

  /** An instance whose fields are all zero, made without a constructor. */
  public static Object allocate(Class<?> type) {
    return RawMemory.allocate(type);
  }

  /** The class's own fields, static ones too. */
  public List<FieldSlot> declaredBy(Class<?> type) {
    return declared.get(type);
  }

  /** The instance fields, those of the topmost superclass first. */
  public List<FieldSlot> instanceFields(Class<?> type) {
    List<FieldSlot> fields = new ArrayList<>();
    for (Class<?> c = type; c != null; c = c.getSuperclass()) {
      fields.addAll(0, declaredBy(c).stream().filter(field -> !field.isStatic()).toList());
    }
    return fields;
  }

  /** The field that this name means inside the class. */
  public @Nullable FieldSlot find(Class<?> type, String name) {
    for (Class<?> owner : ClassNames.lineage(type)) {
      for (FieldSlot field : declaredBy(owner)) {
        if (field.name().equals(name)) {
          return field;
        }
      }
    }
    return null;
  }

  private static List<FieldSlot> slotsOf(Class<?> type, ClassFiles classFiles) {
    List<FieldSlot> slots = new ArrayList<>();
    try {
      for (Field field : type.getDeclaredFields()) {
        String typeName = field.getType().getTypeName();
        slots.add(
            new FieldSlot(
                type,
                field.getName(),
                typeName,
                Kind.of(typeName),
                field.getModifiers(),
                RawMemory.offset(field)));
      }
    } catch (LinkageError missingOptionalType) {
      List<ClassFiles.FieldDeclaration> fields = classFiles.fieldsOf(type);
      for (ClassFiles.FieldDeclaration field : fields) {
        if (fields.stream().filter(other -> other.name().equals(field.name())).count() == 1) {
          slots.add(
              new FieldSlot(
                  type,
                  field.name(),
                  field.type(),
                  Kind.of(field.type()),
                  field.modifiers(),
                  RawMemory.offset(type, field.name())));
        }
      }
    }
    return List.copyOf(slots);
  }
}
