package dev.catwalk.runtime.log;

/**
 * What a stored value is: the low byte of its first word, whose other bits may hold a count. A
 * primitive's tag is its {@link Kind}'s ordinal, and its bits follow in a second word.
 */
final class Tag {
  /** Takes a String from the references. */
  static final int TEXT = 16;

  static final int QUOTED_TEXT = 17;

  /**
   * Takes one value for each hole of the Template whose number is its count, or else which is next
   * in the references.
   */
  static final int TEMPLATE = 18;

  /** Takes a format String from the references, and as many values as its count says. */
  static final int FORMAT = 19;

  /** Has as many values as its count says. The second word is the whole array's length. */
  static final int ARRAY = 20;

  /** Takes a Supplier of lines from the references. They follow the message's own line. */
  static final int MORE_LINES = 21;

  /** Added to the tag of a primitive whose bits fit in the rest of its first word. */
  static final int SMALL = 32;

  private Tag() {}
}
