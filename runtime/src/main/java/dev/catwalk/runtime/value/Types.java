package dev.catwalk.runtime.value;

import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Kind;
import java.lang.invoke.MethodType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Collection;
import java.util.Map;

/** What a field's generic type says of the values in it. */
public final class Types {
  private Types() {}

  public static Type of(FieldSlot field) {
    try {
      return field.owner().getDeclaredField(field.name()).getGenericType();
    } catch (NoSuchFieldException | LinkageError | TypeNotPresentException e) {
      // Reflection cannot list the fields of a class that names a missing type.
      if (field.kind() != Kind.REFERENCE) {
        return MethodType.methodType(field.kind().box(0).getClass()).unwrap().returnType();
      } else if (field.type().equals(String.class.getName())) {
        return String.class;
      }
      throw new IllegalArgumentException("The type of " + field.name() + " is not known: " + e, e);
    }
  }

  public static Class<?> raw(Type type) {
    if (type instanceof ParameterizedType generic) {
      return (Class<?>) generic.getRawType();
    } else if (type instanceof GenericArrayType array) {
      return raw(array.getGenericComponentType()).arrayType();
    } else if (type instanceof WildcardType wildcard) {
      return raw(wildcard.getUpperBounds()[0]);
    }
    return type instanceof TypeVariable<?> variable
        ? raw(variable.getBounds()[0])
        : (Class<?>) type;
  }

  /** Whether it is an array, a collection or a map. */
  public static boolean isContainer(Type type) {
    Class<?> raw = raw(type);
    return raw.isArray()
        || Collection.class.isAssignableFrom(raw)
        || Map.class.isAssignableFrom(raw);
  }

  /** An array's component, or a type argument. A raw collection holds strings. */
  public static Type element(Type type, int position) {
    if (type instanceof GenericArrayType array) {
      return array.getGenericComponentType();
    } else if (raw(type).isArray()) {
      return raw(type).getComponentType();
    }
    return type instanceof ParameterizedType generic
            && position < generic.getActualTypeArguments().length
        ? generic.getActualTypeArguments()[position]
        : String.class;
  }
}
