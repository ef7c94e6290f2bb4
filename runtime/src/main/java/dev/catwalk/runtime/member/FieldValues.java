package dev.catwalk.runtime.member;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values for some instance fields, worked out once to be stored in many objects. */
public final class FieldValues {
  /** Three words a field: its offset, its size and its bits. */
  private final long[] words;

  private final @Nullable Object[] references;

  /** The caller vouches that each value is of its field's type. */
  public FieldValues(List<FieldSlot> fields, List<@Nullable Object> values) {
    references = values.toArray();
    words = new long[3 * references.length];
    for (int i = 0; i < references.length; i++) {
      FieldSlot field = fields.get(i);
      words[3 * i] = field.offset();
      words[3 * i + 1] = RawMemory.sizeOf(field.kind());
      words[3 * i + 2] = RawMemory.stored(field.kind(), field.bitsOf(references[i]));
    }
  }

  /** The caller vouches that the object has these fields. */
  public void writeTo(Object object) {
    long[] all = words;
    @Nullable Object[] values = references;
    for (int i = 0; i < values.length; i++) {
      RawMemory.write(object, all[3 * i], (int) all[3 * i + 1], all[3 * i + 2], values[i]);
    }
  }
}
