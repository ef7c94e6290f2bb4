package dev.catwalk.runtime.field;

import dev.catwalk.runtime.member.FieldSlot;
import org.jspecify.annotations.Nullable;

/** The class defaults of config properties, as {@code get} and {@code set} need them. */
public interface Defaults {
  /** Null if the field is not a config property of the class. */
  @Nullable String describe(Class<?> type, FieldSlot field);

  /** Changes the default and the live instances. Null if the field is not a config property. */
  @Nullable String set(Class<?> type, FieldSlot field, String value);

  /** Told after a field of one object has been set. */
  void noteSet(Object object, String name, FieldSlot field);
}
