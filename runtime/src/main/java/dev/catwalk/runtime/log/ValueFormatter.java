package dev.catwalk.runtime.log;

import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.text.Utf8Buffer;
import org.jspecify.annotations.Nullable;

/** Turns stored values into text, on the writer's thread. */
final class ValueFormatter {
  private static final Kind[] KINDS = Kind.values();
  private static final int FORMAT_SLOTS = 1024;
  private static final int MAX_REMEMBERED_FORMAT = 512;

  private final @Nullable String[] formats = new String[FORMAT_SLOTS];
  private final Template[] templates = new Template[FORMAT_SLOTS];
  private final TemplateNumbers numbers;
  private final Utf8Buffer out;

  ValueFormatter(TemplateNumbers numbers, Utf8Buffer out) {
    this.numbers = numbers;
    this.out = out;
  }

  void append(Cursor values) {
    long word = values.nextWord();
    int tag = (int) word & 0xff;
    switch (tag) {
      case Tag.TEXT -> out.appendOneLine((String) values.nextReference());
      case Tag.QUOTED_TEXT -> {
        out.append('"');
        out.appendOneLine((String) values.nextReference());
        out.append('"');
      }
      case Tag.TEMPLATE -> {
        int number = (int) (word >>> 8);
        Template template =
            number == TemplateNumbers.NONE
                ? (Template) values.nextReference()
                : numbers.get(number);
        fill(template, template.parts.length - 1, values);
      }
      case Tag.FORMAT -> fill(parsed((String) values.nextReference()), (int) (word >>> 8), values);
      case Tag.ARRAY -> appendArray((int) (word >>> 8), values.nextWord(), values);
      default ->
          appendPrimitive(KINDS[tag % Tag.SMALL], tag < Tag.SMALL ? values.nextWord() : word >> 8);
    }
  }

  /** A hole without a value stays a hole, and a value without a hole goes at the end. */
  private void fill(Template template, int count, Cursor values) {
    byte[][] parts = template.parts;
    out.append(parts[0]);
    for (int i = 1; i < parts.length; i++) {
      if (i <= count) {
        append(values);
      } else {
        out.appendOneLine("{}");
      }
      out.append(parts[i]);
    }
    for (int i = parts.length; i <= count; i++) {
      out.append(' ');
      append(values);
    }
  }

  private void appendArray(int shown, long length, Cursor values) {
    out.append('[');
    for (int i = 0; i < shown; i++) {
      out.appendOneLine(i == 0 ? "" : ", ");
      append(values);
    }
    if (length > shown) {
      out.appendOneLine((shown == 0 ? "+" : ", +") + (length - shown) + " more");
    }
    out.append(']');
  }

  private void appendPrimitive(Kind kind, long bits) {
    switch (kind) {
      case DOUBLE -> out.appendNumber(Double.longBitsToDouble(bits));
      case FLOAT -> out.appendNumber((float) Double.longBitsToDouble(bits));
      case BOOLEAN -> out.appendOneLine(String.valueOf(bits != 0));
      case CHAR -> out.appendOneLine(kind.box(bits).toString());
      default -> out.appendNumber(bits);
    }
  }

  private Template parsed(String format) {
    if (format.length() > MAX_REMEMBERED_FORMAT) {
      return Template.ofFormat(format);
    }
    int slot = format.hashCode() & (FORMAT_SLOTS - 1);
    if (!format.equals(formats[slot])) {
      formats[slot] = format;
      templates[slot] = Template.ofFormat(format);
    }
    return templates[slot];
  }
}
