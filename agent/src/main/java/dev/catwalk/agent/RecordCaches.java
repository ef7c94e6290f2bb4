package dev.catwalk.agent;

import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Layouts;
import java.lang.invoke.MethodHandle;
import java.lang.runtime.ObjectMethods;

/**
 * To link a record's equals, hashCode or toString, the JDK adapts shared method handles, and each
 * caches its last adaptation. One that names a type of ours would keep our class loader alive.
 */
final class RecordCaches {
  private RecordCaches() {}

  static void clear(Layouts layouts) {
    for (FieldSlot shared : layouts.declaredBy(ObjectMethods.class)) {
      if (shared.isStatic() && shared.read(ObjectMethods.class) instanceof MethodHandle handle) {
        for (FieldSlot field : layouts.declaredBy(MethodHandle.class)) {
          if (field.name().startsWith("asType") && field.name().endsWith("Cache")) {
            field.write(handle, null);
          }
        }
      }
    }
  }
}
