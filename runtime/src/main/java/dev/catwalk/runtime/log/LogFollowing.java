package dev.catwalk.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.runtime.command.Word;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Answers {@code log tail -f}. The game keeps nothing for a follower: each answer ends in the
 * command that gets the lines after it.
 */
public final class LogFollowing {
  /** Starts an answer's last line. */
  public static final String NEXT = "Next: ";

  private static final int WINDOW_BYTES = 1 << 18;
  private static final int MAX_WINDOWS = 256;

  private final RandomAccessFile file;
  private final String prefix;

  /** Whole lines, and the positions in the file that they lie between. */
  private record Window(long start, long end, List<String> lines) {}

  private LogFollowing(RandomAccessFile file, String prefix) {
    this.file = file;
    this.prefix = prefix;
  }

  /** The lines since a position or, if that is negative, the last few. */
  static String read(Path path, long from, int count, @Nullable Category category) {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      LogFollowing log = new LogFollowing(file, LogTail.prefixOf(category));
      Window window = from < 0 ? log.last(count) : log.since(from, path);
      String only = category == null ? "" : " " + new Word(null, category.name());
      List<String> lines = new ArrayList<>(window.lines);
      lines.add(NEXT + "log tail -f from=" + window.end + only);
      return String.join("\n", lines);
    } catch (IOException e) {
      throw LogTail.unreadable(path, e);
    }
  }

  private Window last(int count) throws IOException {
    Window newest = before(file.length(), 0);
    List<String> lines = new ArrayList<>(newest.lines);
    Window oldest = newest;
    for (int i = 1; i < MAX_WINDOWS && oldest.start > 0 && lines.size() < count; i++) {
      oldest = before(oldest.start, 0);
      lines.addAll(0, oldest.lines);
    }
    int excess = Math.max(0, lines.size() - count);
    return new Window(oldest.start, newest.end, lines.subList(excess, lines.size()));
  }

  private Window since(long from, Path path) throws IOException {
    long length = file.length();
    boolean isNewFile = from > length;
    Window window = before(length, isNewFile ? 0 : from);
    if (isNewFile) {
      window.lines.add(0, "(The log has moved to a new file. Some lines may be in its backup.)");
    } else if (window.start > from) {
      long skipped = window.start - from;
      window.lines.add(0, "(Skipped " + skipped + " bytes to keep up. They are in " + path + ")");
    }
    return window;
  }

  /** The floor is the start of a line. A last line that is still being written is left out. */
  private Window before(long end, long floor) throws IOException {
    long start = Math.max(floor, end - WINDOW_BYTES);
    byte[] bytes = new byte[(int) (end - start)];
    file.seek(start);
    file.readFully(bytes);
    int last = bytes.length;
    while (last > 0 && bytes[last - 1] != '\n') {
      last--;
    }
    int first = 0;
    while (start > floor && first < last && (first == 0 || bytes[first - 1] != '\n')) {
      first++;
    }
    List<String> lines =
        new String(bytes, first, last - first, UTF_8)
            .lines()
            .filter(line -> LogTail.has(prefix, line))
            .collect(Collectors.toCollection(ArrayList::new));
    return new Window(start + first, start + last, lines);
  }
}
