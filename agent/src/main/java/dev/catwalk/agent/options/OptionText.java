package dev.catwalk.agent.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One option as it was typed. A comma ends it only outside quotes and before another {@code key=},
 * so that {@code fields=a,b} needs no quotes. Backslashes are plain text, as in a Windows path,
 * unless they lead up to a quote: there each pair is one backslash, and an odd one escapes it.
 */
record OptionText(String text, boolean quotesBalance) {
  static List<OptionText> split(String all) {
    List<OptionText> options = new ArrayList<>();
    int start = 0;
    int parentheses = 0;
    boolean quoted = false;
    for (int at = 0; at < all.length(); at++) {
      char c = all.charAt(at);
      if (quoted) {
        if (c == '\\' && !endsPath(all, start, at)) {
          at++;
        }
        quoted = c != '"';
      } else if (c == '"') {
        quoted = true;
      } else if (c == '(' || c == ')') {
        parentheses += c == '(' ? 1 : -1;
      } else if (c == ',' && endsOption(all, at, parentheses > 0)) {
        add(options, all.substring(start, at), true);
        start = at + 1;
        parentheses = 0;
      }
    }
    add(options, all.substring(start), !quoted);
    return options;
  }

  /** The text that {@link #split} turns back into this key and value. */
  static String join(String key, String value) {
    StringBuilder text = new StringBuilder(key).append("=\"");
    int backslashes = 0;
    for (int at = 0; at < value.length(); at++) {
      char c = value.charAt(at);
      if (c == '"') {
        text.append("\\".repeat(backslashes + 1));
      }
      text.append(c);
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return text.append("\\".repeat(backslashes)).append('"').toString();
  }

  String key() {
    int equals = text.indexOf('=');
    return equals < 0 ? text : text.substring(0, equals).strip();
  }

  String value() {
    if (!quotesBalance) {
      throw new IllegalArgumentException("A closing quote is missing in: " + text);
    }
    int equals = text.indexOf('=');
    String value = equals < 0 ? "" : text.substring(equals + 1).strip();
    if (value.startsWith("\"") && value.endsWith("\"")) {
      value = unquote(value);
    }
    if (value.isBlank()) {
      throw new IllegalArgumentException("The option " + key() + "= needs a value.");
    }
    return value;
  }

  private static String unquote(String quoted) {
    StringBuilder value = new StringBuilder();
    int backslashes = 0;
    for (int at = 1; at < quoted.length(); at++) {
      char c = quoted.charAt(at);
      if (c == '"') {
        boolean last = at == quoted.length() - 1;
        value.setLength(value.length() - (last ? backslashes : backslashes + 1) / 2);
      }
      value.append(c);
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return value.substring(0, value.length() - 1);
  }

  private static void add(List<OptionText> options, String text, boolean quotesBalance) {
    if (!text.isBlank()) {
      options.add(new OptionText(text.strip(), quotesBalance));
    }
  }

  /** In {@code home="C:\Game\"} the last backslash escapes nothing. */
  private static boolean endsPath(String all, int option, int backslash) {
    return all.startsWith("\"", backslash + 1)
        && (backslash + 2 == all.length()
            || new OptionText(all.substring(option, backslash), false)
                .key()
                .equalsIgnoreCase("home"));
  }

  /** Only a known key counts where others are likely text, as in {@code Pos=(X=1,Y=2)}. */
  private static boolean endsOption(String all, int comma, boolean knownKeysOnly) {
    if (!all.startsWith(",", comma)) {
      return comma == all.length();
    }
    int start = comma + 1;
    while (all.startsWith(" ", start)) {
      start++;
    }
    int end = start;
    while (end < all.length() && Character.isLetterOrDigit(all.charAt(end))) {
      end++;
    }
    if (end == start) {
      return end == all.length() || (all.charAt(end) == ',' && !knownKeysOnly);
    }
    String key = all.substring(start, end).toLowerCase(Locale.ROOT);
    return all.startsWith("=", end) && (!knownKeysOnly || AgentOptions.KEYS.contains(key));
  }
}
