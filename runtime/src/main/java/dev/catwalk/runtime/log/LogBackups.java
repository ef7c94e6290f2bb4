package dev.catwalk.runtime.log;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.base.Sorting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Renames old logs and deletes the oldest of them. It touches no file that it did not name. */
final class LogBackups {
  private static final int MAX_COUNT = 10;
  private static final long MAX_TOTAL_BYTES = 1L << 30;

  private LogBackups() {}

  static void setAside(Path log, String extension) throws IOException {
    if (!Files.exists(log)) {
      return;
    }
    String fileName = log.getFileName().toString();
    String prefix = fileName.substring(0, fileName.length() - extension.length()) + "-backup-";
    String dated = prefix + LineStamp.second(Files.getLastModifiedTime(log).toMillis());
    Path backup = log.resolveSibling(dated + extension);
    for (int number = 2; Files.exists(backup); number++) {
      backup = log.resolveSibling(dated + "_" + number + extension);
    }
    Files.move(log, backup);
    String ours = "\\d{4}\\.\\d\\d\\.\\d\\d-\\d\\d\\.\\d\\d\\.\\d\\d(_\\d+)?";
    prune(backup, Pattern.compile(Pattern.quote(prefix) + ours + Pattern.quote(extension)));
  }

  private static void prune(Path newest, Pattern ours) throws IOException {
    List<Path> backups;
    try (Stream<Path> files = Files.list(requireNonNull(newest.getParent()))) {
      backups =
          files
              .filter(file -> ours.matcher(file.getFileName().toString()).matches())
              .filter(Files::isRegularFile)
              .toList();
    }
    backups =
        Sorting.sorted(backups, Comparator.comparingLong(file -> -file.toFile().lastModified()));
    long bytes = 0;
    for (int i = 0; i < backups.size(); i++) {
      Path backup = backups.get(i);
      bytes += backup.toFile().length();
      if ((i >= MAX_COUNT || bytes > MAX_TOTAL_BYTES) && !backup.equals(newest)) {
        Files.deleteIfExists(backup);
      }
    }
  }
}
