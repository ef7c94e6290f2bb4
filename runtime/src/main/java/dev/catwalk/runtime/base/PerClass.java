package dev.catwalk.runtime.base;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value for each class, which keeps neither the class loaded nor, after detach, Catwalk. */
public final class PerClass<T> {
  private final Function<Class<?>, T> factory;
  private final ClassValue<@Nullable Object[]> values;

  public PerClass(Cells cells, Function<Class<?>, T> factory) {
    this.factory = factory;
    this.values =
        new ClassValue<>() {
          @Override
          protected @Nullable Object[] computeValue(Class<?> type) {
            return cells.hold(make(type));
          }
        };
  }

  @SuppressWarnings("unchecked")
  public T get(Class<?> type) {
    Object value = values.get(type)[0];
    return value == null ? make(type) : (T) value;
  }

  private T make(Class<?> type) {
    return Privileged.isNeeded() ? Privileged.get(() -> factory.apply(type)) : factory.apply(type);
  }
}
