package dev.catwalk.runtime.screenshot;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.zip.CRC32;

/** Encodes opaque pixels as a PNG, in bands that several threads can compress. */
final class Png {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
  private static final byte[] ZLIB_HEADER = {0x78, 0x5E};
  private static final byte BITS = 8;
  private static final byte RGB = 2;

  /** So many take about 3 ms, and a helper that must leave first finishes its band. */
  private static final int BAND_PIXELS = 1 << 18;

  private static final int BUFFER_BYTES = 1 << 17;
  private static final int ADLER_BASE = 65521;

  private final List<PngBand.Encoded> bands;
  private final int width;
  private final int height;

  /** The pixels are {@code 0x??RRGGBB}. */
  Png(int[] pixels, int width, int height, Crew crew) {
    this.width = width;
    this.height = height;
    int rows = Math.max(1, BAND_PIXELS / width);
    List<Callable<PngBand.Encoded>> pieces = new ArrayList<>();
    for (int top = 0; top < height; top += rows) {
      int from = top;
      int to = Math.min(height, top + rows);
      pieces.add(() -> new PngBand(pixels, width, from, to, to == height, crew).encoded());
    }
    bands = crew.run(pieces);
  }

  void writeTo(OutputStream file) throws IOException {
    OutputStream out = new BufferedOutputStream(file, BUFFER_BYTES);
    out.write(SIGNATURE);
    ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height).put(BITS).put(RGB);
    chunk(out, "IHDR", header.array());
    chunk(out, "IDAT", ZLIB_HEADER);
    for (PngBand.Encoded band : bands) {
      for (ByteBuffer block : band.blocks()) {
        chunk(out, "IDAT", block.array(), block.arrayOffset(), block.position());
      }
    }
    chunk(out, "IDAT", bytesOf(checksum()));
    chunk(out, "IEND", new byte[0]);
    out.flush();
  }

  /** The Adler-32 of all bands, from that of each. */
  private int checksum() {
    long sum = 1;
    long sumOfSums = 0;
    for (PngBand.Encoded band : bands) {
      long adler = band.adler();
      sumOfSums = Math.floorMod(sumOfSums + (adler >> 16) + band.length() * (sum - 1), ADLER_BASE);
      sum = Math.floorMod(sum + (adler & 0xFFFF) - 1, ADLER_BASE);
    }
    return (int) (sumOfSums << 16 | sum);
  }

  private static void chunk(OutputStream out, String type, byte[] data) throws IOException {
    chunk(out, type, data, 0, data.length);
  }

  private static void chunk(OutputStream out, String type, byte[] data, int from, int size)
      throws IOException {
    byte[] name = type.getBytes(StandardCharsets.US_ASCII);
    CRC32 crc = new CRC32();
    crc.update(name);
    crc.update(data, from, size);
    out.write(bytesOf(size));
    out.write(name);
    out.write(data, from, size);
    out.write(bytesOf((int) crc.getValue()));
  }

  private static byte[] bytesOf(int value) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(value).array();
  }
}
