package dev.catwalk.runtime.member;

import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** A field that any thread can read. A static one ignores the object that it is asked about. */
public record FieldSlot(
    Class<?> owner, String name, String type, Kind kind, int modifiers, long offset) {
  public boolean isStatic() {
    return Modifier.isStatic(modifiers);
  }

  public @Nullable Object reference(Object object) {
    return RawMemory.reference(base(object), offset);
  }

  public long bits(Object object) {
    return RawMemory.bits(base(object), offset, kind);
  }

  /** The value, boxed if primitive. */
  public @Nullable Object read(Object object) {
    return kind == Kind.REFERENCE ? reference(object) : kind.box(bits(object));
  }

  /** HotSpot keeps static fields in the Class object. The cast guards the raw read. */
  private Object base(Object object) {
    return isStatic() ? owner : owner.cast(object);
  }
}
