package dev.catwalk.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.runtime.text.Escapes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.commons.io.input.ReversedLinesFileReader;
import org.jspecify.annotations.Nullable;

/** Reads the end of the log file. */
final class LogTail {
  static final int MAX_LINES = 10_000;

  /** How far back a category's lines are looked for. */
  private static final int MAX_SEARCHED = 1_000_000;

  private static final int STAMP_LENGTH = "[2027.01.02-12.00.00:123][ 47]".length();

  private LogTail() {}

  static List<String> read(Path file, int count, @Nullable Category category) {
    String prefix = prefixOf(category);
    Deque<String> lines = new ArrayDeque<>();
    try (ReversedLinesFileReader reader =
        ReversedLinesFileReader.builder().setPath(file).setCharset(UTF_8).get()) {
      String line = reader.readLine();
      for (int searched = 0; line != null && lines.size() < count; line = reader.readLine()) {
        if (++searched > MAX_SEARCHED) {
          lines.addFirst("(Searched the last " + MAX_SEARCHED + " lines. The rest: " + file + ")");
          break;
        } else if (has(prefix, line)) {
          lines.addFirst(line);
        }
      }
    } catch (IOException e) {
      throw unreadable(file, e);
    }
    return List.copyOf(lines);
  }

  static String prefixOf(@Nullable Category category) {
    return category == null ? "" : Escapes.oneLine(category.name()) + ": ";
  }

  static boolean has(String prefix, String line) {
    return line.startsWith(prefix, STAMP_LENGTH);
  }

  static IllegalStateException unreadable(Path file, IOException cause) {
    return new IllegalStateException(
        "Cannot read " + file + " (" + cause + "). See: status", cause);
  }
}
