package dev.catwalk.runtime.field;

import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.probe.ClassNames;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** Refuses writes that compiled code might never see. */
public final class Writability {
  private Writability() {}

  public static void check(FieldSlot field, ClassFiles classFiles) {
    String reason = obstacle(field, classFiles);
    if (reason != null) {
      throw new IllegalArgumentException(
          ClassNames.simple(field.owner().getName())
              + "."
              + field.name()
              + " cannot be set: it is "
              + reason
              + ", so compiled code might never see the change.");
    }
  }

  private static @Nullable String obstacle(FieldSlot field, ClassFiles classFiles) {
    Class<?> owner = field.owner();
    if (!Modifier.isFinal(field.modifiers())) {
      return null;
    } else if (field.isStatic()) {
      return "static and final";
    } else if (owner.isRecord()) {
      return "a record's field";
    } else if (owner.isHidden() || ClassNames.isInJavaBase(owner)) {
      return "a final field that the JVM trusts";
    }
    boolean constant =
        classFiles.fieldsOf(owner).stream()
            .anyMatch(f -> f.name().equals(field.name()) && f.isConstant());
    return constant ? "a constant" : null;
  }
}
