package dev.catwalk.runtime.base;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value for each class, which keeps neither the class loaded nor, after detach, Catwalk. */
public final class PerClass<T> {
  private static final Module CLASS_PATH = ClassLoader.getSystemClassLoader().getUnnamedModule();
  private static final int MAX_KNOWN = 256;

  private final Function<Class<?>, T> factory;
  private final ClassValue<@Nullable Object[]> values;

  /** Twice as quick as a ClassValue, for classes that are never unloaded. A race loses nothing. */
  private @Nullable Known[] known = new Known[1];

  /** Found by a branch, so that the processor need not wait for the class to use the value. */
  private Known first = new Known(null, this);

  private record Known(@Nullable Class<?> type, Object value) {}

  public PerClass(Cells cells, Function<Class<?>, T> factory) {
    this.factory = factory;
    this.values =
        new ClassValue<>() {
          @Override
          protected @Nullable Object[] computeValue(Class<?> type) {
            return cells.hold(make(type), this, type);
          }
        };
  }

  @SuppressWarnings("unchecked")
  public T get(Class<?> type) {
    Known usual = first;
    if (usual.type == type) {
      return (T) usual.value;
    }
    @Nullable Known[] table = known;
    Known found = table[System.identityHashCode(type) & (table.length - 1)];
    return (T) (found != null && found.type == type ? found.value : lookUp(type));
  }

  /** Whether holding on to the class does no harm. */
  private static boolean staysLoaded(Class<?> type) {
    Module module = type.getModule();
    return (module.equals(CLASS_PATH) || ModuleLayer.boot().equals(module.getLayer()))
        && !type.isHidden()
        && !type.isArray();
  }

  private Object lookUp(Class<?> type) {
    Object value = values.get(type)[0];
    if (value == null) {
      return make(type);
    }
    if (staysLoaded(type)) {
      @Nullable Known[] table = known;
      int slot = System.identityHashCode(type) & (table.length - 1);
      if (table[slot] == null) {
        table[slot] = new Known(type, value);
        first = first.value == this ? table[slot] : first;
      } else if (table.length < MAX_KNOWN) {
        known = new Known[2 * table.length];
      }
    }
    return value;
  }

  private T make(Class<?> type) {
    return Privileged.isNeeded() ? Privileged.get(() -> factory.apply(type)) : factory.apply(type);
  }
}
