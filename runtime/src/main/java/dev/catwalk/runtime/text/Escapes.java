package dev.catwalk.runtime.text;

/** Keeps text from the game on its own line, and out of the terminal's controls. */
public final class Escapes {
  private Escapes() {}

  public static String oneLine(String text) {
    StringBuilder escaped = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (needsEscape(c)) {
        if (escaped == null) {
          escaped = new StringBuilder().append(text, 0, i);
        }
        escaped.append(escape(c));
      } else if (escaped != null) {
        escaped.append(c);
      }
    }
    return escaped == null ? text : escaped.toString();
  }

  private static boolean needsEscape(char c) {
    boolean breaksOrReorders = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return Character.isISOControl(c) || breaksOrReorders;
  }

  private static String escape(char c) {
    return switch (c) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> "\\u" + Integer.toHexString(0x10000 | c).substring(1);
    };
  }
}
