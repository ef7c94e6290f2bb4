package dev.catwalk.runtime.value;

import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.probe.ClassNames;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a value of a field's type from a literal. It never changes the field's current object. */
public final class Converter {
  private final Structs structs;

  public Converter(Layouts layouts, Consumer<Class<?>> opener) {
    structs = new Structs(this, layouts, opener);
  }

  /** Whether every holder may share one value of this type. */
  public static boolean isImmutable(Type type) {
    return Scalars.isScalar(Types.raw(type));
  }

  /** Whether a value of this class is written as {@code (X=1,Y=2)}. */
  public static boolean isStruct(Class<?> type) {
    return !Scalars.isScalar(type)
        && !Types.isContainer(type)
        && !Modifier.isAbstract(type.getModifiers())
        && !ClassNames.isInJavaBase(type);
  }

  /** For a whole value as typed. An unquoted String is taken as it stands, parentheses and all. */
  public static Literal parse(String text, Type type) {
    Class<?> raw = Types.raw(type);
    boolean plain = Scalars.isScalar(raw) && !(text.length() > 1 && text.startsWith("\""));
    return plain ? new Literal.Text(text, false) : Literal.parse(text);
  }

  /** A struct's members that the literal leaves out keep their values from {@code current}. */
  public @Nullable Object convert(Literal literal, Type type, @Nullable Object current) {
    Class<?> raw = Types.raw(type);
    if (literal instanceof Literal.Text text) {
      if (!text.quoted() && text.text().equals("null") && !raw.isPrimitive()) {
        return null;
      } else if (Scalars.isScalar(raw)) {
        return Scalars.convert(text.text(), raw);
      }
      throw new IllegalArgumentException(
          "'"
              + text.text()
              + "' is not a "
              + raw.getSimpleName()
              + ". Write it in parentheses, such as "
              + (Types.isContainer(raw) && !Map.class.isAssignableFrom(raw)
                  ? "(1,2)."
                  : "(X=1,Y=2)."));
    }
    List<Literal.Item> items = ((Literal.Group) literal).items();
    if (Scalars.isScalar(raw)) {
      throw new IllegalArgumentException(
          "Expected one " + raw.getSimpleName() + ", not parentheses.");
    } else if (Map.class.isAssignableFrom(raw)) {
      return toMap(items, type);
    }
    return Types.isContainer(raw) ? toSequence(items, type) : structs.convert(items, raw, current);
  }

  private Object toSequence(List<Literal.Item> items, Type type) {
    Class<?> raw = Types.raw(type);
    List<@Nullable Object> elements = new ArrayList<>();
    for (Literal.Item item : items) {
      if (item.key() != null) {
        throw new IllegalArgumentException("A list has no keys such as '" + item.key() + "='.");
      }
      elements.add(convert(item.value(), Types.element(type, 0), null));
    }
    if (raw.isArray()) {
      Object array = Array.newInstance(raw.getComponentType(), elements.size());
      for (int i = 0; i < elements.size(); i++) {
        Array.set(array, i, elements.get(i));
      }
      return array;
    }
    Collection<@Nullable Object> collection =
        newContainer(
            type,
            List.of(new ArrayList<>(), new LinkedHashSet<>(), new TreeSet<>(), new ArrayDeque<>()));
    fill(() -> collection.addAll(elements));
    return collection;
  }

  /** Takes {@code (a=1,b=2)}, and Unreal's {@code ((a,1),(b,2))}. */
  private Object toMap(List<Literal.Item> items, Type type) {
    Map<@Nullable Object, @Nullable Object> map =
        newContainer(
            type, List.of(new LinkedHashMap<>(), new TreeMap<>(), new ConcurrentHashMap<>()));
    for (Literal.Item item : items) {
      List<Literal> pair = pairOf(item);
      Object key = convert(pair.get(0), Types.element(type, 0), null);
      Object value = convert(pair.get(1), Types.element(type, 1), null);
      fill(() -> map.put(key, value));
    }
    return map;
  }

  private static List<Literal> pairOf(Literal.Item item) {
    if (item.key() != null) {
      return List.of(new Literal.Text(item.key(), true), item.value());
    } else if (item.value() instanceof Literal.Group group) {
      List<Literal.Item> inner = group.items();
      if (inner.size() == 1 && inner.get(0).key() != null) {
        return pairOf(inner.get(0));
      } else if (inner.size() == 2) {
        return List.of(inner.get(0).value(), inner.get(1).value());
      }
    }
    throw new IllegalArgumentException("A map's entry is written key=value or (key,value).");
  }

  /** The first of the usual containers that fits the field, or one of the field's own class. */
  @SuppressWarnings({"unchecked", "rawtypes", "TypeParameterUnusedInFormals"})
  private <T> T newContainer(Type type, List<Object> usual) {
    Class<?> raw = Types.raw(type);
    Class element = Types.raw(Types.element(type, 0));
    if (raw == EnumSet.class || raw == EnumMap.class) {
      return (T) (raw == EnumSet.class ? EnumSet.noneOf(element) : new EnumMap(element));
    }
    return (T)
        usual.stream().filter(raw::isInstance).findFirst().orElseGet(() -> structs.construct(raw));
  }

  private static void fill(Runnable add) {
    try {
      add.run();
    } catch (RuntimeException e) {
      throw new IllegalArgumentException("The field's collection does not take that: " + e, e);
    }
  }
}
