package dev.catwalk.runtime.command;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One word of a command: {@code value} or {@code key=value}. Double quotes keep spaces and make an
 * equals sign plain text. Inside them, a backslash escapes a quote or a backslash.
 */
public record Word(@Nullable String key, String value) {
  public static List<Word> split(String text) {
    List<Word> words = new ArrayList<>();
    for (int at = 0; at < text.length(); at++) {
      if (!Character.isWhitespace(text.charAt(at))) {
        int keyEnd = keyEnd(text, at);
        String key = keyEnd < 0 ? null : text.substring(at, keyEnd);
        StringBuilder value = new StringBuilder();
        at = readValue(text, keyEnd < 0 ? at : keyEnd + 1, value);
        words.add(new Word(key, value.toString()));
      }
    }
    return words;
  }

  /** What follows the first word, as it was typed. */
  public static String afterFirst(String text) {
    int start = text.length() - text.stripLeading().length();
    return text.substring(readValue(text, start, new StringBuilder()));
  }

  /** Where the word that is still being typed starts. Its closing quote may be missing. */
  public static int lastStart(String text) {
    int start = 0;
    boolean quoted = false;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      quoted ^= c == '"';
      if (quoted && c == '\\') {
        at++;
      } else if (!quoted && Character.isWhitespace(c)) {
        start = at + 1;
      }
    }
    return start;
  }

  /** A word whose quotes a shell has already taken off. */
  public static Word unquoted(String text) {
    int keyEnd = keyEnd(text, 0);
    return keyEnd < 0
        ? new Word(null, text)
        : new Word(text.substring(0, keyEnd), text.substring(keyEnd + 1));
  }

  /** The text that {@link #split} turns back into this word. */
  @Override
  public String toString() {
    boolean plain = key != null || (!value.isEmpty() && keyEnd(value, 0) < 0);
    for (int i = 0; plain && i < value.length(); i++) {
      plain = value.charAt(i) != '"' && !Character.isWhitespace(value.charAt(i));
    }
    String text = plain ? value : quoted(value);
    return key == null ? text : key + "=" + text;
  }

  public static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  private static int keyEnd(String text, int start) {
    for (int at = start; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '=' && at > start) {
        return at;
      }
      if (!Character.isLetterOrDigit(c) && c != '_' && c != '.') {
        break;
      }
    }
    return -1;
  }

  private static int readValue(String text, int start, StringBuilder value) {
    boolean quoted = false;
    int at = start;
    for (; at < text.length() && (quoted || !Character.isWhitespace(text.charAt(at))); at++) {
      char c = text.charAt(at);
      if (c == '"') {
        quoted = !quoted;
      } else if (quoted && (text.startsWith("\\\"", at) || text.startsWith("\\\\", at))) {
        value.append(text.charAt(++at));
      } else {
        value.append(c);
      }
    }
    if (quoted) {
      throw new IllegalArgumentException("A closing quote is missing in: " + text);
    }
    return at;
  }
}
