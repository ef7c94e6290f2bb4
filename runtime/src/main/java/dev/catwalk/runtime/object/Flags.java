package dev.catwalk.runtime.object;

import dev.catwalk.api.ObjectFlag;
import dev.catwalk.api.Phase;
import dev.catwalk.runtime.text.Typos;
import java.util.ArrayList;
import java.util.List;

/** Flags as a mask, and as text. */
public final class Flags {
  private static final List<ObjectFlag> ALL = List.of(ObjectFlag.values());

  private Flags() {}

  /** The prefix {@code RF_} may be left out. */
  public static ObjectFlag parse(String text) {
    for (ObjectFlag flag : ALL) {
      if (flag.toString().equalsIgnoreCase(text)
          || flag.toString().equalsIgnoreCase("RF_" + text)) {
        return flag;
      }
    }
    String typed = text.regionMatches(true, 0, "RF_", 0, 3) ? text : "RF_" + text;
    throw Typos.unknown("flag", typed, names(-1));
  }

  public static List<String> names(int mask) {
    List<String> names = new ArrayList<>();
    for (ObjectFlag flag : ALL) {
      if ((mask & flag.mask()) != 0) {
        names.add(flag.toString());
      }
    }
    return names;
  }

  /** Such as {@code +RF_Public+RF_Transient}. */
  public static String text(int mask) {
    return mask == 0 ? "RF_NoFlags" : "+" + String.join("+", names(mask));
  }

  /** The flags that follow from the object's class and from the calls that it has had. */
  static int known(TrackedObject entry, Tracking tracking) {
    boolean awaitsInit =
        entry.history != null
            && tracking.phases().containsKey(Phase.INIT)
            && !entry.is(TrackedObject.INITIALISED | TrackedObject.ADOPTED);
    boolean isSubObject =
        entry.outer() instanceof TrackedObject outer && entry.wasMadeInside(outer);
    return entry.givenFlags()
        | when(entry.type().isPublic, ObjectFlag.PUBLIC)
        | when(awaitsInit || entry.is(TrackedObject.CONSTRUCTING), ObjectFlag.NEED_INITIALIZATION)
        | when(isSubObject, ObjectFlag.DEFAULT_SUB_OBJECT)
        | when(entry.is(TrackedObject.BEGIN_DESTROYED), ObjectFlag.BEGIN_DESTROYED)
        | when(entry.is(TrackedObject.FINISH_DESTROYED), ObjectFlag.FINISH_DESTROYED);
  }

  private static int when(boolean holds, ObjectFlag flag) {
    return holds ? flag.mask() : 0;
  }
}
