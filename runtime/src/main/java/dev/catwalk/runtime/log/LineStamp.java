package dev.catwalk.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.concurrent.TimeUnit;

/** The start of a line, {@code [2027.01.02-12.00.00:123][ 47]}, made anew only when it changes. */
final class LineStamp {
  private static final long NANOS_PER_MILLI = 1_000_000;

  private static final String FORM = "[0000.00.00-00.00.00:000][000]";

  private final byte[] text;
  private long epochOffsetNanos;
  private long shownMillis = -1;
  private long shownFrame = -1;

  LineStamp() {
    this(FORM);
  }

  private LineStamp(String form) {
    text = form.getBytes(UTF_8);
  }

  /** Follows the wall clock when it is set, but not its jitter, which would turn time back. */
  void synchronise() {
    long before = System.nanoTime();
    Instant now = Instant.now();
    long after = System.nanoTime();
    long offset = TimeUnit.SECONDS.toNanos(now.getEpochSecond()) + now.getNano() - after;
    if (Math.abs(offset - epochOffsetNanos) > NANOS_PER_MILLI + (after - before)) {
      epochOffsetNanos = offset;
    }
  }

  long epochMillis(long nanoTime) {
    return (nanoTime + epochOffsetNanos) / NANOS_PER_MILLI;
  }

  /** Such as {@code 2027.01.02-12.00.00}. The JDK's formatters would fix its way of sorting. */
  static String second(long millis) {
    return filled(FORM, millis).substring(1, 20);
  }

  /** Such as {@code 2027-01-02T12:00:00.123Z}. */
  static String iso(long millis) {
    return filled("[0000-00-00T00:00:00.000Z[000]", millis).substring(1, 25);
  }

  private static String filled(String form, long millis) {
    return new String(new LineStamp(form).at(Math.max(0, millis), 0), UTF_8);
  }

  byte[] at(long millis, long frame) {
    if (millis != shownMillis) {
      shownMillis = millis;
      LocalDateTime time = LocalDateTime.ofEpochSecond(millis / 1000, 0, ZoneOffset.UTC);
      put(time.getYear(), 1, 4, '0');
      put(time.getMonthValue(), 6, 2, '0');
      put(time.getDayOfMonth(), 9, 2, '0');
      put(time.getHour(), 12, 2, '0');
      put(time.getMinute(), 15, 2, '0');
      put(time.getSecond(), 18, 2, '0');
      put((int) (millis % 1000), 21, 3, '0');
    }
    if (frame != shownFrame) {
      shownFrame = frame;
      put((int) (frame % 1000), 26, 3, ' ');
    }
    return text;
  }

  private void put(int number, int start, int width, char padding) {
    int rest = number;
    for (int i = start + width - 1; i >= start; i--) {
      text[i] = (byte) (rest == 0 && i < start + width - 1 ? padding : '0' + rest % 10);
      rest /= 10;
    }
  }
}
