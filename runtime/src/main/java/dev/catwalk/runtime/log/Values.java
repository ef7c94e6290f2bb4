package dev.catwalk.runtime.log;

import dev.catwalk.runtime.member.Kind;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Raw values that one thread stores for the writer to format. They hold numbers and immutable text,
 * and never an object of the game.
 */
public abstract class Values {
  /** The longest line, in bytes. */
  static final int MAX_LINE = 64 * 1024;

  long[] words = new long[0];
  @Nullable Object[] references = new Object[0];
  int wordCount;
  int referenceCount;

  /** How much text the references keep alive. */
  int textLength;

  Values() {}

  public final void primitive(Kind kind, long bits) {
    reserve(2, 0);
    int at = wordCount;
    if (bits << 8 >> 8 == bits) {
      words[at] = bits << 8 | (Tag.SMALL + kind.ordinal());
      wordCount = at + 1;
    } else {
      words[at] = kind.ordinal();
      words[at + 1] = bits;
      wordCount = at + 2;
    }
  }

  public final void text(String text) {
    add(Tag.TEXT, weighed(text));
  }

  public final void quotedText(String text) {
    add(Tag.QUOTED_TEXT, weighed(text));
  }

  /** One value must follow for each hole. */
  public void template(Template template) {
    add(Tag.TEMPLATE, template);
  }

  /** A message with {@code {}} holes. That many values must follow, whether or not they fit. */
  public final void format(String format, int valueCount) {
    add(Tag.FORMAT | (long) valueCount << 8, weighed(format));
  }

  /** The first {@code shown} elements must follow. */
  public final void array(int shown, int length) {
    reserve(2, 0);
    words[wordCount] = Tag.ARRAY | (long) shown << 8;
    words[wordCount + 1] = length;
    wordCount += 2;
  }

  /** Lines to go under the message, such as a stack. The supplier runs on the writer's thread. */
  public final void moreLines(Supplier<List<String>> lines) {
    add(Tag.MORE_LINES, lines);
    textLength += 2048;
  }

  /** Makes room for that many more words and references. */
  abstract void grow(int moreWords, int moreReferences);

  final void reserve(int moreWords, int moreReferences) {
    if (wordCount + moreWords > words.length
        || referenceCount + moreReferences > references.length) {
      grow(moreWords, moreReferences);
    }
  }

  private void add(long word, Object reference) {
    reserve(1, 1);
    words[wordCount++] = word;
    references[referenceCount++] = reference;
  }

  /** One character over the limit is kept, so that the line is still marked as cut. */
  private String weighed(String text) {
    String kept = text.length() > MAX_LINE ? text.substring(0, MAX_LINE + 1) : text;
    textLength += kept.length();
    return kept;
  }
}
