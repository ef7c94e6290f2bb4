package dev.catwalk.runtime.member;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One term of a COND, such as {@code dmg>10}, {@code state==IDLE}, {@code alive} or {@code !alive}.
 *
 * @param operand what stands on the left, still as text
 * @param literal a Long, Double, Boolean or String, or null
 */
public record Comparison(String operand, String operator, @Nullable Object literal) {
  private static final Pattern TERM =
      Pattern.compile("(!?)\\s*([^\\s=!<>|&]+)\\s*(?:(==|!=|<=|>=|<|>|=)\\s*(.+))?");
  private static final Pattern AND_OUTSIDE_QUOTES =
      Pattern.compile("&&(?=(?:[^'\"]*+(?:'[^']*+'|\"[^\"]*+\"))*+[^'\"]*+$)");

  /** The terms of a condition, all of which must hold. */
  public static List<Comparison> parseAll(String condition) {
    List<Comparison> terms = new ArrayList<>();
    for (String text : AND_OUTSIDE_QUOTES.split(condition, -1)) {
      Matcher term = TERM.matcher(text.strip());
      if (!term.matches() || (!term.group(1).isEmpty() && term.group(3) != null)) {
        throw notATerm(text);
      } else if (term.group(3) == null) {
        terms.add(new Comparison(term.group(2), "==", term.group(1).isEmpty()));
      } else {
        String operator = term.group(3).equals("=") ? "==" : term.group(3);
        terms.add(new Comparison(term.group(2), operator, parseLiteral(term.group(4), text)));
      }
    }
    return terms;
  }

  public Comparison {
    if (!operator.equals("==") && !operator.equals("!=") && !(literal instanceof Number)) {
      throw new IllegalArgumentException(
          "'" + operand + operator + literal + "' needs a number after " + operator + ".");
    }
  }

  /** A value that could not be read passes no test. */
  public boolean test(@Nullable Object value) {
    if (value instanceof Unread) {
      return false;
    }
    Kind kind = Kind.ofBox(value);
    if (value != null && kind != Kind.REFERENCE) {
      return test(kind, kind.unbox(value));
    }
    Object comparable = value instanceof Enum<?> constant ? constant.name() : value;
    boolean equal =
        literal == null ? value == null : comparable instanceof String s && s.equals(literal + "");
    return operator.equals(equal ? "==" : "!=");
  }

  public boolean test(Kind kind, long bits) {
    if (kind == Kind.BOOLEAN || !(literal instanceof Number number)) {
      Object box = kind.box(bits);
      return operator.equals((box + "").equals(literal + "") ? "==" : "!=");
    }
    if (kind != Kind.FLOAT && kind != Kind.DOUBLE && number instanceof Long whole) {
      return holds(Long.compare(bits, whole));
    }
    boolean floating = kind == Kind.FLOAT || kind == Kind.DOUBLE;
    double value = floating ? Double.longBitsToDouble(bits) : (double) bits;
    // 0.1 is meant to equal the float that prints as 0.1.
    double other = kind == Kind.FLOAT ? number.floatValue() : number.doubleValue();
    return Double.isNaN(value)
        ? operator.equals("!=")
        : holds(value < other ? -1 : value > other ? 1 : 0);
  }

  /** Refuses a literal that a value of this kind can never be compared with. */
  public void checkFits(Kind kind) {
    boolean fits =
        switch (kind) {
          case REFERENCE -> true;
          case VOID -> false;
          case BOOLEAN -> literal instanceof Boolean;
          case CHAR -> literal instanceof Number || literal instanceof String;
          default -> literal instanceof Number;
        };
    if (!fits) {
      String type = kind.name().toLowerCase(Locale.ROOT);
      throw new IllegalArgumentException(
          "'"
              + operand
              + "' is of type "
              + type
              + ", and cannot be compared with "
              + literal
              + ".");
    }
  }

  private boolean holds(int sign) {
    return switch (operator) {
      case "==" -> sign == 0;
      case "!=" -> sign != 0;
      case "<" -> sign < 0;
      case "<=" -> sign <= 0;
      case ">" -> sign > 0;
      default -> sign >= 0;
    };
  }

  private static @Nullable Object parseLiteral(String text, String term) {
    if (text.matches("'[^']*'|\"[^\"]*\"")) {
      return text.substring(1, text.length() - 1);
    } else if (text.matches("[-+]?\\d{1,18}[lL]?")) {
      return Long.valueOf(text.replaceAll("[lL]", ""));
    } else if (text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?[fFdD]?")) {
      return Double.valueOf(text);
    } else if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return Boolean.valueOf(text);
    } else if (!text.chars().allMatch(Character::isJavaIdentifierPart)) {
      throw notATerm(term);
    }
    return text.equals("null") ? null : text;
  }

  private static IllegalArgumentException notATerm(String text) {
    return new IllegalArgumentException(
        "'"
            + text.strip()
            + "' is not a comparison. A condition compares members with literals, joined by &&:"
            + " \"hp<=0 && state==IDLE && name!='Bob' && !alive\".");
  }
}
