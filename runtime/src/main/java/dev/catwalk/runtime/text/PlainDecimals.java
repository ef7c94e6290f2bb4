package dev.catwalk.runtime.text;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.Arrays;

/**
 * Writes the shortest digits of a number that Java prints without an exponent. In that range 128
 * bits are exact, which makes this faster than a general routine, and it allocates nothing.
 */
final class PlainDecimals {
  static final int DOUBLE_BITS = 52;
  static final int FLOAT_BITS = 23;

  private static final long[] POWERS_OF_FIVE = new long[20];

  static {
    POWERS_OF_FIVE[0] = 1;
    for (int i = 1; i < POWERS_OF_FIVE.length; i++) {
      POWERS_OF_FIVE[i] = 5 * POWERS_OF_FIVE[i - 1];
    }
  }

  private PlainDecimals() {}

  static boolean covers(double number) {
    double size = Math.abs(number);
    return size >= 1e-3 && size < 1e7;
  }

  /** Takes how many fraction bits the number's own type has. Returns where the text ends. */
  static int write(double number, int fractionBits, byte[] out, int at) {
    long stored = Double.doubleToRawLongBits(number) & ((1L << DOUBLE_BITS) - 1);
    long significand = (stored | 1L << DOUBLE_BITS) >>> (DOUBLE_BITS - fractionBits);
    int binaryPlaces = fractionBits - Math.getExponent(number);
    // Times log10(2), rounded up: the fewest decimal places that tell neighbouring numbers apart.
    int places = (binaryPlaces * 1233 + 4095) >> 12;
    int start = at;
    if (number < 0) {
      out[start++] = '-';
    }
    return writeScaled(shortest(significand, binaryPlaces, places), places, out, start);
  }

  /**
   * The number in units of its last decimal place. Whatever is within half a gap of it reads back
   * the same. A gap is one to ten units, so that holds at most one multiple of ten.
   */
  private static long shortest(long significand, int binaryPlaces, int places) {
    int shift = binaryPlaces - places;
    long unit = 1L << shift;
    long gap = POWERS_OF_FIVE[places];
    long low = significand * gap;
    long units = Math.multiplyHigh(significand, gap) << (64 - shift) | low >>> shift;
    long rest = low & (unit - 1);
    long lastDigit = units % 10;
    long pastTen = lastDigit * unit + rest;
    if (2 * pastTen < gap) {
      return units - lastDigit;
    } else if (2 * (10 * unit - pastTen) < gap) {
      return units - lastDigit + 10;
    }
    // A tie goes to the even digit.
    return 2 * rest + (units & 1) > unit && rest > 0 ? units + 1 : units;
  }

  private static int writeScaled(long units, int places, byte[] out, int start) {
    int end = NumberOutput.outputLong(units, out, start + 1);
    int whole = end - start - 1 - places;
    if (whole < 1) {
      int zeros = 1 - whole;
      System.arraycopy(out, start + 1, out, start + 1 + zeros, end - start - 1);
      Arrays.fill(out, start + 1, start + 1 + zeros, (byte) '0');
      end += zeros;
      whole = 1;
    }
    int point = start + whole;
    for (int i = start; i < point; i++) {
      out[i] = out[i + 1];
    }
    out[point] = '.';
    out[end++] = '0';
    while (end > point + 2 && out[end - 1] == '0') {
      end--;
    }
    return end;
  }
}
