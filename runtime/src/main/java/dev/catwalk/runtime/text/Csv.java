package dev.catwalk.runtime.text;

/** Cells that a spreadsheet reads as the text they are. */
public final class Csv {
  private Csv() {}

  /** A cell that could pass for a formula gets an apostrophe in front. */
  public static String cell(String text) {
    String start = text.stripLeading();
    boolean formula = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0;
    String safe = formula ? "'" + text : text;
    boolean plain = true;
    for (int i = 0; plain && i < safe.length(); i++) {
      plain = safe.charAt(i) >= ' ' && ",\";".indexOf(safe.charAt(i)) < 0;
    }
    return plain ? safe : '"' + safe.replace("\"", "\"\"") + '"';
  }
}
