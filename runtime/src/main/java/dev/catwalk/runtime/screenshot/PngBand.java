package dev.catwalk.runtime.screenshot;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/**
 * Some rows of a PNG with one filter, as deflate blocks that can follow those of the rows above.
 */
final class PngBand {
  /** The best of zlib's fast levels. The next one takes twice as long. */
  private static final int LEVEL = 3;

  private static final byte NO_FILTER = 0;
  private static final byte LESS_ROW_ABOVE = 2;

  /** So many take a third of a millisecond, which is how long a game may wait for the core. */
  private static final int STEP_PIXELS = 1 << 14;

  /** Pixels are packed in fours, so that many may follow the end of a row. */
  private static final int SPARE_PIXELS = 3;

  private static final int BLOCK_BYTES = 1 << 15;
  private static final int SAMPLE_ROWS = 8;
  private static final int SAMPLE_PIXELS = 256;
  private static final int HIGH_BITS = 0x80808080;

  /** Each is filled up to its position. Growing one array would touch far more fresh memory. */
  private final List<ByteBuffer> deflated = new ArrayList<>();

  private final Adler32 adler = new Adler32();
  private final long length;
  private final Deflater deflater = new Deflater(LEVEL, true);
  private final byte[] sample = new byte[3 * SAMPLE_PIXELS * SAMPLE_ROWS + 3 * SPARE_PIXELS];
  private final byte[] step;
  private final int[] line;
  private final int[] pixels;
  private final int width;
  private final int stride;
  private final int stepBytes;
  private ByteBuffer block = ByteBuffer.allocate(0);

  /** All that the file needs of a band. The checksum and the length are from before compression. */
  record Encoded(List<ByteBuffer> blocks, long adler, long length) {}

  PngBand(int[] pixels, int width, int top, int bottom, boolean last, Crew crew) {
    this.pixels = pixels;
    this.width = width;
    line = new int[width + SPARE_PIXELS];
    stride = 1 + 3 * width;
    length = (long) stride * (bottom - top);
    stepBytes = stride * Math.max(1, Math.min(bottom - top, STEP_PIXELS / width));
    step = new byte[stepBytes + 3 * SPARE_PIXELS];
    try {
      addRows(top, bottom, crew);
      if (last) {
        deflater.finish();
      }
      drain(Deflater.SYNC_FLUSH);
    } finally {
      deflater.end();
    }
  }

  /** Keep this instead of the band, whose working arrays add up in a large picture. */
  Encoded encoded() {
    return new Encoded(deflated, adler.getValue(), length);
  }

  private void addRows(int top, int bottom, Crew crew) {
    // Smooth pictures shrink when filtered, and tiles grow. A small sample flatters the filter.
    boolean filtered =
        bottom - top > SAMPLE_ROWS && 4 * sampleSize(top, width) < 3 * sampleSize(top, 0);
    for (int row = top; row < bottom; ) {
      int size = 0;
      for (; row < bottom && size < stepBytes; row++, size += stride) {
        boolean lessAbove = filtered && row > 0;
        step[size] = lessAbove ? LESS_ROW_ABOVE : NO_FILTER;
        pack(row * width, width, lessAbove ? width : 0, step, size + 1);
      }
      adler.update(step, 0, size);
      deflater.setInput(step, 0, size);
      drain(Deflater.NO_FLUSH);
      crew.pause();
    }
  }

  private int sampleSize(int top, int above) {
    int count = Math.min(width, SAMPLE_PIXELS);
    for (int row = 0; row < SAMPLE_ROWS; row++) {
      pack((top + 1 + row) * width + (width - count) / 2, count, above, sample, 3 * count * row);
    }
    deflater.setInput(sample, 0, 3 * count * SAMPLE_ROWS);
    deflater.finish();
    int size = deflater.deflate(step);
    deflater.reset();
    return size;
  }

  /** Writes three bytes a pixel, less those of the pixel {@code above} places earlier, if any. */
  private void pack(int from, int count, int above, byte[] bytes, int at) {
    System.arraycopy(pixels, from, line, 0, count);
    for (int i = 0; above != 0 && i < count; i++) {
      // Subtracts each byte by itself, with no borrow from its neighbour.
      int base = pixels[from + i - above];
      line[i] = ((line[i] | HIGH_BITS) - (base & ~HIGH_BITS)) ^ ((line[i] ^ ~base) & HIGH_BITS);
    }
    int words = squeeze(line, count);
    ByteBuffer.wrap(bytes, at, Integer.BYTES * words).asIntBuffer().put(line, 0, words);
  }

  /** Puts each four pixels into three words, in place: a quarter of the stores that bytes take. */
  private static int squeeze(int[] line, int count) {
    int words = 0;
    for (int i = 0; i < count; i += 4, words += 3) {
      int second = line[i + 1];
      int third = line[i + 2];
      int fourth = line[i + 3];
      line[words] = line[i] << 8 | (second >> 16 & 0xFF);
      line[words + 1] = second << 16 | (third >> 8 & 0xFFFF);
      line[words + 2] = third << 24 | (fourth & 0xFFFFFF);
    }
    return words;
  }

  private void drain(int flush) {
    do {
      if (!block.hasRemaining()) {
        block = ByteBuffer.allocate(BLOCK_BYTES);
        deflated.add(block);
      }
      deflater.deflate(block, flush);
    } while (!block.hasRemaining() || !deflater.needsInput());
  }
}
