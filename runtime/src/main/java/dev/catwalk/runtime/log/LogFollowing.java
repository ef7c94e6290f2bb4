package dev.catwalk.runtime.log;

import dev.catwalk.runtime.command.Word;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Answers {@code log tail -f}. The game keeps nothing for a follower: each answer ends in the
 * command that gets the lines after it.
 */
public final class LogFollowing {
  /** Starts an answer's last line. */
  public static final String NEXT = "Next: ";

  private LogFollowing() {}

  /** The lines since a position or, if that is negative, the last few. */
  static String read(Path path, long from, int count, @Nullable Category category) {
    LogTail tail = new LogTail(path, category);
    LogTail.Window window = from < 0 ? tail.last(count) : tail.since(from);
    StringJoiner answer = new StringJoiner("\n");
    if (window.end() < from) {
      answer.add("(The log has moved to a new file. Some lines may be in its backup.)");
      window = tail.since(0);
    } else if (from >= 0 && window.start() > from) {
      answer.add(
          "(Skipped " + (window.start() - from) + " bytes to keep up. They are in " + path + ")");
    }
    window.lines().forEach(answer::add);
    String only = category == null ? "" : " " + new Word(null, category.name());
    return answer.add(NEXT + "log tail -f from=" + window.end() + only).toString();
  }
}
