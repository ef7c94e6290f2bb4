package dev.catwalk.runtime.screenshot;

import java.io.ByteArrayOutputStream;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/** Some rows of a PNG, as deflate blocks that can follow those of the rows above. */
final class PngBand {
  /** The best of zlib's fast levels. The next one takes twice as long. */
  private static final int LEVEL = 3;

  private static final byte NO_FILTER = 0;
  private static final byte LESS_ROW_ABOVE = 2;
  private static final int STRIP_PIXELS = 1 << 17;
  private static final int SAMPLE_ROWS = 8;
  private static final int SAMPLE_PIXELS = 256;
  private static final int HIGH_BITS = 0x80808080;

  final ByteArrayOutputStream deflated = new ByteArrayOutputStream();
  final Adler32 adler = new Adler32();

  /** Before compression. */
  final long length;

  private final byte[] output = new byte[1 << 16];
  private final int[] pixels;
  private final int width;

  PngBand(int[] pixels, int width, int top, int bottom, boolean last) {
    this.pixels = pixels;
    this.width = width;
    int stride = 1 + 3 * width;
    length = (long) stride * (bottom - top);
    int stripRows = Math.min(bottom - top, Math.max(1, STRIP_PIXELS / width));
    byte[] strip = new byte[stride * stripRows];
    Deflater deflater = new Deflater(LEVEL, true);
    Deflater sampler = new Deflater(LEVEL, true);
    try {
      for (int from = top; from < bottom; from += stripRows) {
        int rows = Math.min(stripRows, bottom - from);
        // Smooth pictures shrink when filtered, and tiles grow. A small sample flatters the filter.
        boolean filtered =
            rows > SAMPLE_ROWS
                && 4 * sampleSize(sampler, from, width, strip)
                    < 3 * sampleSize(sampler, from, 0, strip);
        for (int row = 0; row < rows; row++) {
          boolean lessAbove = filtered && from + row > 0;
          strip[row * stride] = lessAbove ? LESS_ROW_ABOVE : NO_FILTER;
          pack((from + row) * width, width, lessAbove ? width : 0, strip, row * stride + 1);
        }
        adler.update(strip, 0, rows * stride);
        deflater.setInput(strip, 0, rows * stride);
        drain(deflater, Deflater.NO_FLUSH);
      }
      if (last) {
        deflater.finish();
      }
      drain(deflater, Deflater.SYNC_FLUSH);
    } finally {
      deflater.end();
      sampler.end();
    }
  }

  private int sampleSize(Deflater sampler, int top, int above, byte[] scratch) {
    int count = Math.min(width, SAMPLE_PIXELS);
    for (int row = 0; row < SAMPLE_ROWS; row++) {
      pack((top + 1 + row) * width + (width - count) / 2, count, above, scratch, 3 * count * row);
    }
    sampler.reset();
    sampler.setInput(scratch, 0, 3 * count * SAMPLE_ROWS);
    sampler.finish();
    return sampler.deflate(output);
  }

  /** Writes three bytes a pixel, less those of the pixel {@code above} places earlier, if any. */
  private void pack(int from, int count, int above, byte[] bytes, int at) {
    for (int i = 0; i < count; i++) {
      int pixel = pixels[from + i];
      if (above != 0) {
        // Subtracts each byte by itself, with no borrow from its neighbour.
        int base = pixels[from + i - above];
        pixel = ((pixel | HIGH_BITS) - (base & ~HIGH_BITS)) ^ ((pixel ^ ~base) & HIGH_BITS);
      }
      bytes[at + 3 * i] = (byte) (pixel >> 16);
      bytes[at + 3 * i + 1] = (byte) (pixel >> 8);
      bytes[at + 3 * i + 2] = (byte) pixel;
    }
  }

  private void drain(Deflater deflater, int flush) {
    int size;
    do {
      size = deflater.deflate(output, 0, output.length, flush);
      deflated.write(output, 0, size);
    } while (size == output.length || !deflater.needsInput());
  }
}
