package dev.catwalk.runtime.heap;

import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.probe.ClassNames;

/** Where a walk enters the heap. */
public record Root(Root.Origin origin, String name) {
  public static final Root UNSEEN =
      new Root(Origin.UNSEEN, "held by a local variable or native code");
  public static final Root SOFT = new Root(Origin.SOFT, "held by a soft reference");

  public enum Origin {
    STATIC,
    THREAD,
    /** An object that the caller knows of. What holds it, if anything does, cannot be seen. */
    UNSEEN,
    SOFT
  }

  static String nameOf(FieldSlot field) {
    return ClassNames.simple(field.owner().getName()) + "." + field.name();
  }
}
