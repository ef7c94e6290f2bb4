package dev.catwalk.runtime.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Columns for a monospaced font. Numbers align to the right. */
public final class Table {
  /** A longer cell pushes its own row out instead of widening every row. */
  private static final int MAX_WIDTH = 60;

  private final List<String[]> rows = new ArrayList<>();
  private final int[] widths;
  private final boolean[] numeric;

  public Table(String... headings) {
    widths = new int[headings.length];
    numeric = new boolean[headings.length];
    add((Object[]) headings);
  }

  public void add(Object... cells) {
    String[] row = new String[widths.length];
    for (int i = 0; i < row.length; i++) {
      row[i] = Escapes.oneLine(cells[i].toString());
      widths[i] = Math.max(widths[i], Math.min(MAX_WIDTH, row[i].length()));
      numeric[i] |= cells[i] instanceof Number;
    }
    rows.add(row);
  }

  /** A number for a cell, with this many decimals. */
  public static Number decimal(double value, int decimals) {
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
  }

  @Override
  public String toString() {
    StringJoiner lines = new StringJoiner("\n");
    for (String[] row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.length; i++) {
        String padding = " ".repeat(Math.max(0, widths[i] - row[i].length()));
        line.append(numeric[i] ? padding + row[i] : row[i] + padding).append("  ");
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines.toString();
  }
}
