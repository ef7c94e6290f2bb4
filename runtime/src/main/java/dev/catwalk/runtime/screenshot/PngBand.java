package dev.catwalk.runtime.screenshot;

import java.util.Arrays;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/** Some rows of a PNG, as deflate blocks that can follow those of the rows above. */
final class PngBand {
  private static final int LEVEL = 2;
  private static final byte NO_FILTER = 0;
  private static final byte LESS_ROW_ABOVE = 2;
  private static final int SAMPLE_ROWS = 3;
  private static final int SAMPLE_PIXELS = 256;

  final byte[] deflated;
  final long adler;

  /** Before compression. */
  final int length;

  PngBand(int[] pixels, int width, int top, int bottom, boolean last) {
    int stride = 1 + 3 * width;
    length = stride * (bottom - top);
    byte[] rows = new byte[length];
    boolean filtered = filterPays(pixels, width, top, bottom);
    for (int y = top; y < bottom; y++) {
      int at = (y - top) * stride;
      boolean lessAbove = filtered && y > 0;
      rows[at] = lessAbove ? LESS_ROW_ABOVE : NO_FILTER;
      pack(pixels, y * width, width, lessAbove ? width : 0, rows, at + 1);
    }
    Adler32 sum = new Adler32();
    sum.update(rows);
    adler = sum.getValue();
    deflated = deflate(rows, last);
  }

  /** Shaded pictures shrink when filtered, and those of tiles or few colours may grow. */
  private static boolean filterPays(int[] pixels, int width, int top, int bottom) {
    return bottom - top > SAMPLE_ROWS
        && sampleSize(pixels, width, top, width) < sampleSize(pixels, width, top, 0);
  }

  private static int sampleSize(int[] pixels, int width, int top, int above) {
    int count = Math.min(width, SAMPLE_PIXELS);
    byte[] sample = new byte[3 * count * SAMPLE_ROWS];
    for (int row = 0; row < SAMPLE_ROWS; row++) {
      int from = (top + 1 + row) * width + (width - count) / 2;
      pack(pixels, from, count, above, sample, 3 * count * row);
    }
    return deflate(sample, true).length;
  }

  /** Writes three bytes a pixel, less those of the pixel {@code above} places earlier, if any. */
  private static void pack(int[] pixels, int from, int count, int above, byte[] bytes, int at) {
    for (int i = from, to = at; i < from + count; i++, to += 3) {
      int pixel = pixels[i];
      int base = above == 0 ? 0 : pixels[i - above];
      bytes[to] = (byte) ((pixel >> 16) - (base >> 16));
      bytes[to + 1] = (byte) ((pixel >> 8) - (base >> 8));
      bytes[to + 2] = (byte) (pixel - base);
    }
  }

  private static byte[] deflate(byte[] input, boolean last) {
    Deflater deflater = new Deflater(LEVEL, true);
    try {
      deflater.setInput(input);
      if (last) {
        deflater.finish();
      }
      byte[] output = new byte[input.length / 4 + 64];
      int size = 0;
      while (true) {
        size += deflater.deflate(output, size, output.length - size, Deflater.SYNC_FLUSH);
        if (last ? deflater.finished() : size < output.length) {
          return Arrays.copyOf(output, size);
        }
        output = Arrays.copyOf(output, 2 * output.length);
      }
    } finally {
      deflater.end();
    }
  }
}
