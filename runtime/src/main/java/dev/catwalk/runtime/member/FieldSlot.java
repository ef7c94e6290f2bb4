package dev.catwalk.runtime.member;

import static java.util.Objects.requireNonNull;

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

  /** The caller vouches that the value is of the field's type: nothing checks it here. */
  public void write(Object object, @Nullable Object value) {
    RawMemory.write(base(object), offset, kind, bitsOf(value), value);
  }

  long bitsOf(@Nullable Object value) {
    return kind == Kind.REFERENCE ? 0 : kind.unbox(requireNonNull(value));
  }

  /** HotSpot keeps static fields in the Class object. The cast guards the raw read. */
  private Object base(Object object) {
    return isStatic() ? owner : owner.cast(object);
  }
}
