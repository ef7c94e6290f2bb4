package dev.catwalk.runtime.value;

import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Invoker;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.text.Typos;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes records and plain classes, such as a vector or a colour, from {@code (X=1,Y=2)}. */
final class Structs {
  private final Converter converter;
  private final Layouts layouts;
  private final Consumer<Class<?>> opener;

  Structs(Converter converter, Layouts layouts, Consumer<Class<?>> opener) {
    this.converter = converter;
    this.layouts = layouts;
    this.opener = opener;
  }

  Object convert(List<Literal.Item> items, Class<?> declared, @Nullable Object current) {
    Class<?> type = current == null ? declared : current.getClass();
    if (AwtColor.is(type)) {
      Object channels =
          convert(items, AwtColor.class, current == null ? null : AwtColor.of(current));
      return ((AwtColor) channels).toColor();
    } else if (!Converter.isStruct(type)) {
      throw new IllegalArgumentException("A " + type.getName() + " cannot be made from text.");
    }
    List<FieldSlot> fields = layouts.instanceFields(type);
    Object base = current != null ? current : blank(type);
    @Nullable Object[] values = fields.stream().map(field -> field.read(base)).toArray();
    for (Literal.Item item : items) {
      int position = positionOf(item, fields, type);
      FieldSlot field = fields.get(position);
      try {
        values[position] = converter.convert(item.value(), Types.of(field), values[position]);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(field.name() + ": " + e.getMessage(), e);
      }
    }
    if (type.isRecord()) {
      return construct(type, values);
    }
    Object copy = Layouts.allocate(type);
    for (int i = 0; i < values.length; i++) {
      fields.get(i).write(copy, values[i]);
    }
    return copy;
  }

  /** By the constructor without arguments, or for a record the canonical one. */
  Object construct(Class<?> type, @Nullable Object... arguments) {
    try {
      Class<?>[] parameters =
          type.isRecord()
              ? Arrays.stream(type.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new)
              : new Class<?>[0];
      Constructor<?> constructor = type.getDeclaredConstructor(parameters);
      opener.accept(type);
      constructor.setAccessible(true);
      return Objects.requireNonNull(new Invoker(constructor).invoke(null, arguments));
    } catch (ReflectiveOperationException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new IllegalArgumentException("Cannot make a " + type.getName() + ": " + cause, e);
    }
  }

  /** A class's own constructor knows its defaults, such as a colour's full alpha. */
  private Object blank(Class<?> type) {
    if (type == AwtColor.class) {
      return new AwtColor(0, 0, 0, 255);
    }
    boolean hasPlainConstructor =
        !type.isRecord()
            && Arrays.stream(type.getDeclaredConstructors())
                .anyMatch(c -> c.getParameterCount() == 0);
    return hasPlainConstructor ? construct(type) : Layouts.allocate(type);
  }

  private static int positionOf(Literal.Item item, List<FieldSlot> fields, Class<?> type) {
    List<String> names = fields.stream().map(FieldSlot::name).toList();
    String key = item.key();
    if (key == null) {
      throw new IllegalArgumentException(
          "Each member of a "
              + type.getSimpleName()
              + " needs its name: "
              + String.join(", ", names)
              + ".");
    }
    for (int i = 0; i < names.size(); i++) {
      if (names.contains(key) ? names.get(i).equals(key) : names.get(i).equalsIgnoreCase(key)) {
        return i;
      }
    }
    throw Typos.unknown("member of " + type.getSimpleName(), key, names);
  }
}
