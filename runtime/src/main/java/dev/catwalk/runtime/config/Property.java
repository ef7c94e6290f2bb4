package dev.catwalk.runtime.config;

import dev.catwalk.runtime.member.FieldSlot;
import java.lang.reflect.Type;

/**
 * A field that loads from the ini files.
 *
 * @param home the topmost class for which it does
 * @param isGlobal whether only that class's section counts, as it does for any static field
 */
public record Property(FieldSlot field, Type type, Class<?> home, boolean isGlobal) {
  public String name() {
    return field.name();
  }
}
