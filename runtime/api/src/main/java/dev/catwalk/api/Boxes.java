package dev.catwalk.api;

import org.jspecify.annotations.Nullable;

/** Takes primitives out of their boxes. The kinds and the bits are as the agent expects them. */
final class Boxes {
  static final int REFERENCE = 8;

  private Boxes() {}

  static int kind(@Nullable Object value) {
    if (value instanceof Integer) {
      return 4;
    } else if (value instanceof Float) {
      return 6;
    } else if (value instanceof Double) {
      return 7;
    } else if (value instanceof Long) {
      return 5;
    } else if (value instanceof Boolean) {
      return 0;
    } else if (value instanceof Character) {
      return 3;
    }
    return REFERENCE;
  }

  static long bits(@Nullable Object value) {
    if (value instanceof Integer number) {
      return number;
    } else if (value instanceof Float number) {
      return Double.doubleToRawLongBits(number);
    } else if (value instanceof Double number) {
      return Double.doubleToRawLongBits(number);
    } else if (value instanceof Long number) {
      return number;
    } else if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    }
    return value instanceof Character character ? character : 0;
  }

  static @Nullable Object restore(int kind, long bits, @Nullable Object reference) {
    return switch (kind) {
      case 0 -> bits != 0;
      case 3 -> (char) bits;
      case 4 -> (int) bits;
      case 5 -> bits;
      case 6 -> (float) Double.longBitsToDouble(bits);
      case 7 -> Double.longBitsToDouble(bits);
      default -> reference;
    };
  }
}
