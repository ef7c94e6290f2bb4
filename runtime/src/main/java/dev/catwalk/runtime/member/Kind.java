package dev.catwalk.runtime.member;

import org.jspecify.annotations.Nullable;

/**
 * The type of a value as it travels: a primitive as a long, a float or double as a double's bits.
 */
public enum Kind {
  BOOLEAN,
  BYTE,
  SHORT,
  CHAR,
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  REFERENCE,
  VOID;

  /** For a type as written in source. */
  public static Kind of(String type) {
    return switch (type) {
      case "boolean" -> BOOLEAN;
      case "byte" -> BYTE;
      case "short" -> SHORT;
      case "char" -> CHAR;
      case "int" -> INT;
      case "long" -> LONG;
      case "float" -> FLOAT;
      case "double" -> DOUBLE;
      case "void" -> VOID;
      default -> REFERENCE;
    };
  }

  /** The primitive in a box, or REFERENCE for any other object. */
  public static Kind ofBox(@Nullable Object value) {
    if (value instanceof Integer) {
      return INT;
    } else if (value instanceof Float) {
      return FLOAT;
    } else if (value instanceof Double) {
      return DOUBLE;
    } else if (value instanceof Long) {
      return LONG;
    } else if (value instanceof Boolean) {
      return BOOLEAN;
    } else if (value instanceof Character) {
      return CHAR;
    } else if (value instanceof Short) {
      return SHORT;
    }
    return value instanceof Byte ? BYTE : REFERENCE;
  }

  public long unbox(Object box) {
    return switch (this) {
      case BOOLEAN -> (Boolean) box ? 1 : 0;
      case CHAR -> (Character) box;
      case FLOAT, DOUBLE -> Double.doubleToRawLongBits(((Number) box).doubleValue());
      default -> ((Number) box).longValue();
    };
  }

  public Object box(long bits) {
    return switch (this) {
      case BOOLEAN -> bits != 0;
      case BYTE -> (byte) bits;
      case SHORT -> (short) bits;
      case CHAR -> (char) bits;
      case INT -> (int) bits;
      case LONG -> bits;
      case FLOAT -> (float) Double.longBitsToDouble(bits);
      case DOUBLE -> Double.longBitsToDouble(bits);
      case REFERENCE, VOID -> throw new IllegalStateException(this + " is no primitive.");
    };
  }
}
