package dev.catwalk.runtime.log;

import dev.catwalk.api.Verbosity;

/**
 * A line starts with three words: its nanoTime; the word packed here; and its frame number above
 * its counts of references and of words, which take 16 bits each.
 */
final class LineHeader {
  static final int MAX_WORDS = 0xffff;

  private static final int MAX_INDENT = 40;

  private LineHeader() {}

  static long pack(Category category, Verbosity level, int indent) {
    return (long) category.id() << 16 | level.ordinal() << 8 | Math.min(indent, MAX_INDENT);
  }

  static int categoryId(long word) {
    return (int) (word >>> 16);
  }

  static int levelOrdinal(long word) {
    return (int) (word >>> 8) & 0xff;
  }

  static int indent(long word) {
    return (int) word & 0xff;
  }
}
