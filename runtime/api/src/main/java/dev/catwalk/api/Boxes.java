package dev.catwalk.api;

import org.jspecify.annotations.Nullable;

/**
 * Splits a boxed number into its bits and a shared box of its type, so that the caller's own box
 * goes nowhere and the JIT can drop it. Any other value stands for itself.
 */
@SuppressWarnings("ReferenceEquality")
final class Boxes {
  private static final Object INT = 0;
  private static final Object LONG = 0L;
  private static final Object FLOAT = 0f;
  private static final Object DOUBLE = 0d;

  private Boxes() {}

  static @Nullable Object standIn(@Nullable Object value) {
    if (value instanceof Integer) {
      return INT;
    } else if (value instanceof Float) {
      return FLOAT;
    } else if (value instanceof Double) {
      return DOUBLE;
    }
    return value instanceof Long ? LONG : value;
  }

  /** A float travels as the bits of a double. */
  static long bits(@Nullable Object value) {
    if (value instanceof Integer number) {
      return number;
    } else if (value instanceof Float number) {
      return Double.doubleToRawLongBits(number);
    } else if (value instanceof Double number) {
      return Double.doubleToRawLongBits(number);
    }
    return value instanceof Long number ? number : 0;
  }

  static @Nullable Object restore(@Nullable Object standIn, long bits) {
    if (standIn == INT) {
      return (int) bits;
    } else if (standIn == FLOAT) {
      return (float) Double.longBitsToDouble(bits);
    } else if (standIn == DOUBLE) {
      return Double.longBitsToDouble(bits);
    }
    return standIn == LONG ? (Object) bits : standIn;
  }

  /** Whether the agent can store it without running the game's code. */
  static boolean isPlain(@Nullable Object standIn) {
    return standIn == null
        || standIn instanceof String
        || standIn == INT
        || standIn == FLOAT
        || standIn == DOUBLE
        || standIn == LONG
        || standIn instanceof Boolean
        || standIn instanceof Character;
  }
}
