package dev.catwalk.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.runtime.text.Escapes;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the end of the log file while it is being written. */
final class LogTail {
  static final int MAX_LINES = 10_000;

  /** Room for several of the longest lines. */
  private static final int WINDOW_BYTES = 1 << 18;

  /** How far back a category's lines are looked for. */
  private static final int MAX_SEARCHED_MEGABYTES = 128;

  private static final int STAMP_LENGTH = "[2027.01.02-12.00.00:123][ 47]".length();

  private final Path path;
  private final String prefix;

  /** Whole lines, and the positions in the file that they lie between. */
  record Window(long start, long end, List<String> lines) {}

  LogTail(Path path, @Nullable Category category) {
    this.path = path;
    prefix = category == null ? "" : Escapes.oneLine(category.name()) + ": ";
  }

  Window last(int count) {
    Window newest = since(0);
    List<String> lines = new ArrayList<>(newest.lines);
    long start = newest.start;
    while (start > 0 && lines.size() < count) {
      if (newest.end - start > (long) MAX_SEARCHED_MEGABYTES << 20) {
        lines.add(
            0, "(Searched the last " + MAX_SEARCHED_MEGABYTES + " MB. The rest: " + path + ")");
        break;
      }
      Window older = between(0, start);
      lines.addAll(0, older.lines);
      start = older.start;
    }
    return new Window(
        start, newest.end, lines.subList(Math.max(0, lines.size() - count), lines.size()));
  }

  /** As many of the lines from this one on as fit in a window, the latest for choice. */
  Window since(long from) {
    return between(from, Long.MAX_VALUE);
  }

  /** The floor is the start of a line. A last line that is still being written is left out. */
  private Window between(long floor, long ceiling) {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      long end = Math.min(ceiling, file.length());
      long start = Math.min(end, Math.max(floor, end - WINDOW_BYTES));
      byte[] bytes = new byte[(int) (end - start)];
      file.seek(start);
      file.readFully(bytes);
      return wholeLines(bytes, start, start > floor);
    } catch (IOException e) {
      throw new IllegalStateException("Cannot read " + path + " (" + e + "). See: status", e);
    }
  }

  private Window wholeLines(byte[] bytes, long start, boolean mayStartInLine) {
    int last = bytes.length;
    while (last > 0 && bytes[last - 1] != '\n') {
      last--;
    }
    int first = 0;
    while (mayStartInLine && first < last && (first == 0 || bytes[first - 1] != '\n')) {
      first++;
    }
    List<String> lines =
        new String(bytes, first, last - first, UTF_8)
            .lines()
            .filter(line -> line.startsWith(prefix, STAMP_LENGTH))
            .toList();
    // Moving on through a line that fills the window keeps a search from standing still.
    return new Window(first == bytes.length ? start : start + first, start + last, lines);
  }
}
