package dev.catwalk.runtime.member;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values for some instance fields, worked out once to be stored in many objects. */
public final class FieldValues {
  /** Most fields take four bytes: one word holds such a field's offset, and below it its bits. */
  private final long[] narrow;

  /** Three words for each other field: its offset, its size and its bits. */
  private final long[] others;

  private final @Nullable Object[] references;

  /** The caller vouches that each value is of its field's type. */
  public FieldValues(List<FieldSlot> fields, List<@Nullable Object> values) {
    long[] narrowWords = new long[fields.size()];
    long[] otherWords = new long[3 * fields.size()];
    List<@Nullable Object> otherValues = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      FieldSlot field = fields.get(i);
      int size = RawMemory.sizeOf(field.kind());
      long bits = RawMemory.stored(field.kind(), field.bitsOf(values.get(i)));
      int other = otherValues.size();
      if (size == Integer.BYTES) {
        narrowWords[i - other] =
            field.offset() << Integer.SIZE | Integer.toUnsignedLong((int) bits);
      } else {
        otherWords[3 * other] = field.offset();
        otherWords[3 * other + 1] = size;
        otherWords[3 * other + 2] = bits;
        otherValues.add(values.get(i));
      }
    }
    references = otherValues.toArray();
    narrow = Arrays.copyOf(narrowWords, fields.size() - references.length);
    others = otherWords;
  }

  /** The caller vouches that the object has these fields. */
  public void writeTo(Object object) {
    long[] words = others;
    @Nullable Object[] values = references;
    for (long word : narrow) {
      RawMemory.write(object, word >>> Integer.SIZE, Integer.BYTES, word, null);
    }
    for (int i = 0; i < values.length; i++) {
      RawMemory.write(object, words[3 * i], (int) words[3 * i + 1], words[3 * i + 2], values[i]);
    }
  }
}
