package dev.catwalk.runtime.value;

import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.text.Typos;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts text to a primitive, its box, a String or an enum constant. */
final class Scalars {
  private static final Pattern WHOLE = Pattern.compile("([-+]?)(\\d{1,40})(?:\\.0*)?[lLfF]?");
  private static final Pattern HEX = Pattern.compile("0[xX](\\p{XDigit}{1,16})");
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?((\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?[fFdD]?|Infinity|NaN)");
  private static final List<String> TRUE = List.of("true", "yes", "on", "1");
  private static final List<String> FALSE = List.of("false", "no", "off", "0");

  private Scalars() {}

  static boolean isScalar(Class<?> type) {
    return type == String.class
        || Enum.class.isAssignableFrom(type)
        || kindOf(type) != Kind.REFERENCE;
  }

  static Object convert(String text, Class<?> type) {
    if (type == String.class) {
      return text;
    }
    Kind kind = kindOf(type);
    Object value =
        switch (kind) {
          case BOOLEAN -> truth(text.toLowerCase(Locale.ROOT));
          case CHAR -> text.length() == 1 ? text.charAt(0) : null;
          case BYTE -> whole(text, kind, Byte.SIZE);
          case SHORT -> whole(text, kind, Short.SIZE);
          case INT -> whole(text, kind, Integer.SIZE);
          case LONG -> whole(text, kind, Long.SIZE);
          case FLOAT, DOUBLE -> decimal(text, kind);
          default -> constant(text, type);
        };
    if (value == null) {
      String shown = text.length() > 60 ? text.substring(0, 60) + "..." : text;
      throw new IllegalArgumentException("'" + shown + "' is not " + describe(kind) + ".");
    }
    return value;
  }

  private static Kind kindOf(Class<?> type) {
    return Kind.of(type.isPrimitive() ? type.getName() : unboxed(type.getName()));
  }

  private static String unboxed(String name) {
    return switch (name) {
      case "java.lang.Integer" -> "int";
      case "java.lang.Character" -> "char";
      case "java.lang.Boolean",
          "java.lang.Byte",
          "java.lang.Short",
          "java.lang.Long",
          "java.lang.Float",
          "java.lang.Double" ->
          ClassNames.simple(name).toLowerCase(Locale.ROOT);
      default -> name;
    };
  }

  private static @Nullable Boolean truth(String text) {
    return TRUE.contains(text) ? Boolean.TRUE : FALSE.contains(text) ? Boolean.FALSE : null;
  }

  /** Hexadecimal may use the sign bit, as a colour does. */
  private static @Nullable Object whole(String text, Kind kind, int size) {
    Matcher hex = HEX.matcher(text);
    Matcher decimal = WHOLE.matcher(text);
    if (!hex.matches() && !decimal.matches()) {
      return null;
    }
    BigInteger number =
        hex.matches()
            ? new BigInteger(hex.group(1), 16)
            : new BigInteger(decimal.group(1) + decimal.group(2));
    return number.bitLength() < size + (hex.matches() ? 1 : 0)
        ? kind.box(number.longValue())
        : null;
  }

  private static @Nullable Object decimal(String text, Kind kind) {
    if (!DECIMAL.matcher(text).matches()) {
      return null;
    }
    Number number =
        kind == Kind.FLOAT ? (Number) Float.valueOf(text) : (Number) Double.valueOf(text);
    return Double.isInfinite(number.doubleValue()) && !text.endsWith("Infinity") ? null : number;
  }

  /** Case counts only where two constants differ in nothing else. */
  private static Object constant(String text, Class<?> type) {
    Map<String, Object> exact = new LinkedHashMap<>();
    Map<String, Object> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Object constant : Objects.requireNonNullElse(type.getEnumConstants(), new Object[0])) {
      exact.put(((Enum<?>) constant).name(), constant);
      anyCase.putIfAbsent(((Enum<?>) constant).name(), constant);
    }
    Object found = exact.getOrDefault(text, anyCase.get(text));
    if (found == null) {
      throw Typos.unknown(ClassNames.simple(type.getName()), text, exact.keySet());
    }
    return found;
  }

  private static String describe(Kind kind) {
    return switch (kind) {
      case BOOLEAN -> "a boolean, such as True or False";
      case CHAR -> "a char, a single character";
      case BYTE -> "a byte, from -128 to 127";
      case SHORT -> "a short, from -32768 to 32767";
      case INT -> "an int, from -2147483648 to 2147483647";
      case LONG -> "a long, a whole number of up to 63 bits";
      default -> "a " + kind.name().toLowerCase(Locale.ROOT) + ", such as 1.5 or 2e3";
    };
  }
}
