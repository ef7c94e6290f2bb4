package dev.catwalk.runtime.heap;

import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Layouts;
import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Which fields of each class can lead to an instance of a wanted class, going by declared types.
 */
final class Shapes {
  private final IdentityHashMap<Class<?>, Shape> shapes = new IdentityHashMap<>();

  /** By name, since resolving a field's type could load a class. */
  private final Set<String> leadingTypes = new HashSet<>();

  private final Layouts layouts;
  private final Predicate<Class<?>> wanted;

  static final class Shape {
    final boolean isWanted;
    final boolean isSoft;
    final boolean hasElements;
    final FieldSlot[] fields;

    Shape(boolean isWanted, boolean isSoft, boolean hasElements, List<FieldSlot> fields) {
      this.isWanted = isWanted;
      this.isSoft = isSoft;
      this.hasElements = hasElements;
      this.fields = fields.toArray(new FieldSlot[0]);
    }
  }

  Shapes(Layouts layouts, List<Class<?>> classes, Predicate<Class<?>> wanted) {
    this.layouts = layouts;
    this.wanted = wanted;
    Map<String, List<Class<?>>> holders = new HashMap<>();
    Deque<Class<?>> leading = new ArrayDeque<>(List.of(Object[].class, SoftReference.class));
    for (Class<?> type : classes) {
      if (Modifier.isAbstract(type.getModifiers())) {
        continue;
      }
      // An uninitialised class is not looked into, as that would load the types of its fields.
      if (!Layouts.isInitialised(type) || wanted.test(type) || isSoft(type)) {
        leading.add(type);
      } else {
        for (FieldSlot field : layouts.instanceFields(type)) {
          holders.computeIfAbsent(elementOf(field.type()), name -> new ArrayList<>()).add(type);
        }
      }
    }
    Set<Class<?>> seen = new HashSet<>();
    for (Class<?> type; (type = leading.poll()) != null; ) {
      if (seen.add(type)) {
        if (leadingTypes.add(type.getName())) {
          leading.addAll(holders.getOrDefault(type.getName(), List.of()));
        }
        leading.addAll(List.of(type.getInterfaces()));
        if (type.getSuperclass() != null) {
          leading.add(type.getSuperclass());
        }
      }
    }
  }

  Shape of(Class<?> type) {
    Shape shape = shapes.get(type);
    if (shape == null) {
      shape = describe(type);
      shapes.put(type, shape);
    }
    return shape;
  }

  boolean mayLeadOn(FieldSlot field) {
    return field.owner() != Reference.class && leadingTypes.contains(elementOf(field.type()));
  }

  /** Catwalk's own objects hold nothing that counts. */
  private Shape describe(Class<?> type) {
    if (type == Class.class || type.getModule().equals(getClass().getModule())) {
      return new Shape(false, false, false, List.of());
    } else if (type.isArray()) {
      return new Shape(
          false,
          false,
          leadingTypes.contains(elementOf(type.getTypeName()))
              && Object[].class.isAssignableFrom(type),
          List.of());
    }
    List<FieldSlot> fields = layouts.instanceFields(type).stream().filter(this::mayLeadOn).toList();
    return new Shape(wanted.test(type), isSoft(type), false, fields);
  }

  private static boolean isSoft(Class<?> type) {
    return SoftReference.class.isAssignableFrom(type);
  }

  private static String elementOf(String type) {
    return type.replace("[]", "");
  }
}
