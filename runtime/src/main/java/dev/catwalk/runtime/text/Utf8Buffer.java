package dev.catwalk.runtime.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A growing run of UTF-8, for output that is made by the million lines. */
public final class Utf8Buffer {
  private static final int MAX_NUMBER_LENGTH = 32;

  /** A tenth in fixed point, exact for any int. Only the JIT's last tier would avoid a division. */
  private static final long TENTH = 0xCCCCCCCDL;

  private static final int TENTH_BITS = 35;

  private byte[] bytes;
  private int size;

  public Utf8Buffer() {
    this(1024);
  }

  public Utf8Buffer(int capacity) {
    bytes = new byte[capacity];
  }

  public int size() {
    return size;
  }

  public void truncate(int newSize) {
    size = newSize;
  }

  /** Cuts at or just before the size, so that no character is split. */
  public void truncateAtCharacter(int newSize) {
    size = newSize;
    while ((bytes[size] & 0xc0) == 0x80) {
      size--;
    }
  }

  public void append(char ascii) {
    reserve(1);
    bytes[size++] = (byte) ascii;
  }

  public void append(byte[] encoded) {
    if (encoded.length > 0) {
      append(encoded, 0, encoded.length);
    }
  }

  public void append(Utf8Buffer source, int from, int to) {
    append(source.bytes, from, to - from);
  }

  /** Appends text with its line breaks and control characters escaped. */
  public void appendOneLine(String text) {
    int length = text.length();
    reserve(length);
    byte[] out = bytes;
    int start = size;
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~') {
        append(Escapes.oneLine(text).getBytes(UTF_8));
        return;
      }
      out[start + i] = (byte) c;
    }
    size = start + length;
  }

  public void appendNumber(long number) {
    reserve(MAX_NUMBER_LENGTH);
    size = NumberOutput.outputLong(number, bytes, size);
  }

  /** For a number that is not negative. It is quick before it is compiled, and compiled soon. */
  public void appendCount(long count) {
    if (count > Integer.MAX_VALUE) {
      appendNumber(count);
      return;
    }
    reserve(MAX_NUMBER_LENGTH);
    byte[] out = bytes;
    int end = size + 1;
    for (long power = 10; power <= count; power *= 10) {
      end++;
    }
    long rest = count;
    for (int at = end - 1; at >= size; at--) {
      long tens = (rest * TENTH) >>> TENTH_BITS;
      out[at] = (byte) ('0' + rest - 10 * tens);
      rest = tens;
    }
    size = end;
  }

  /** The shortest text that reads back as the same double, in Java's notation. */
  public void appendNumber(double number) {
    if (PlainDecimals.covers(number)) {
      reserve(MAX_NUMBER_LENGTH);
      size = PlainDecimals.write(number, PlainDecimals.DOUBLE_BITS, bytes, size);
    } else {
      appendOneLine(NumberOutput.toString(number, true));
    }
  }

  public void appendNumber(float number) {
    if (PlainDecimals.covers(number)) {
      reserve(MAX_NUMBER_LENGTH);
      size = PlainDecimals.write(number, PlainDecimals.FLOAT_BITS, bytes, size);
    } else {
      appendOneLine(NumberOutput.toString(number, true));
    }
  }

  public void writeTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
  }

  public void copyTo(int from, int length, byte[] target, int at) {
    System.arraycopy(bytes, from, target, at, length);
  }

  public String text(int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  private void append(byte[] source, int from, int length) {
    reserve(length);
    System.arraycopy(source, from, bytes, size, length);
    size += length;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
    }
  }
}
