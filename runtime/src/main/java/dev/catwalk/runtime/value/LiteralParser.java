package dev.catwalk.runtime.value;

import java.util.ArrayList;
import java.util.List;

/** Reads {@code 5}, {@code "a b"}, {@code (1,2)} and {@code (X=1,Y=(Z=2))}. */
final class LiteralParser {
  private static final int MAX_NESTING = 64;

  private final String text;
  private int at;

  LiteralParser(String text) {
    this.text = text.strip();
  }

  Literal parseWhole() {
    if (!text.startsWith("(") && !text.startsWith("\"")) {
      return new Literal.Text(text, false);
    }
    Literal literal = parse(0);
    if (at < text.length()) {
      throw problem("the end of the value");
    }
    return literal;
  }

  private Literal parse(int nesting) {
    skipSpaces();
    Literal literal = take('(') ? group(nesting + 1) : take('"') ? quoted() : bare();
    skipSpaces();
    return literal;
  }

  private Literal group(int nesting) {
    if (nesting > MAX_NESTING) {
      throw new IllegalArgumentException("Parentheses may nest at most " + MAX_NESTING + " deep.");
    }
    List<Literal.Item> items = new ArrayList<>();
    for (skipSpaces(); !take(')'); skipSpaces()) {
      Literal value = parse(nesting);
      String key = null;
      if (value instanceof Literal.Text name && take('=')) {
        key = name.text();
        value = parse(nesting);
      }
      items.add(new Literal.Item(key, value));
      if (!take(',') && !text.startsWith(")", at)) {
        throw problem("',' or ')'");
      }
    }
    return new Literal.Group(items);
  }

  private Literal bare() {
    int start = at;
    while (at < text.length() && ",)=(".indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return new Literal.Text(text.substring(start, at).strip(), false);
  }

  /** An unknown escape stays as it is, so that a quoted Windows path mostly survives. */
  private Literal quoted() {
    StringBuilder value = new StringBuilder();
    while (!take('"')) {
      if (at == text.length()) {
        throw problem("a closing quote");
      }
      char c = text.charAt(at++);
      int escape = c == '\\' && at < text.length() ? "nrt\\\"'".indexOf(text.charAt(at)) : -1;
      if (escape >= 0) {
        value.append("\n\r\t\\\"'".charAt(escape));
        at++;
      } else if (c == '\\' && isUnicodeEscape()) {
        value.append((char) Integer.parseInt(text, at + 1, at + 5, 16));
        at += 5;
      } else {
        value.append(c);
      }
    }
    return new Literal.Text(value.toString(), true);
  }

  private boolean isUnicodeEscape() {
    return at + 5 <= text.length() && text.substring(at, at + 5).matches("u\\p{XDigit}{4}");
  }

  private boolean take(char wanted) {
    boolean found = at < text.length() && text.charAt(at) == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private void skipSpaces() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
  }

  private IllegalArgumentException problem(String expected) {
    return new IllegalArgumentException("Expected " + expected + " at character " + (at + 1) + ".");
  }
}
