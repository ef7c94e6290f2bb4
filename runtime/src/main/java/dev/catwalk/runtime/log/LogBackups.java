package dev.catwalk.runtime.log;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.base.FileQuota;
import dev.catwalk.runtime.base.Sorting;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Renames old logs and deletes the oldest of them. It touches no file that it did not name. */
final class LogBackups {
  private static final FileQuota QUOTA = new FileQuota(10, 1L << 30);
  private static final String DATE_AND_NUMBER =
      "(\\d{4}\\.\\d\\d\\.\\d\\d-\\d\\d\\.\\d\\d\\.\\d\\d)(?:_(\\d{1,9}))?";

  /** Its name gives its age. File times can be equal, and change when a folder is copied. */
  private record Backup(Path file, String date, int number) {}

  private LogBackups() {}

  static void setAside(Path log, String extension) throws IOException {
    if (!Files.exists(log)) {
      return;
    }
    String fileName = log.getFileName().toString();
    String prefix = fileName.substring(0, fileName.length() - extension.length()) + "-backup-";
    List<Backup> earlier = newestFirst(requireNonNull(log.getParent()), prefix, extension);
    String date = LineStamp.second(Files.getLastModifiedTime(log).toMillis());
    int number = 1;
    for (Backup other : earlier) {
      if (other.date().equals(date)) {
        number = Math.max(number, other.number() + 1);
      }
    }
    Path backup = log.resolveSibling(prefix + date + (number == 1 ? "" : "_" + number) + extension);
    Files.move(log, backup);
    List<Path> older = new ArrayList<>();
    for (Backup other : earlier) {
      older.add(other.file());
    }
    QUOTA.enforce(backup, older);
  }

  private static List<Backup> newestFirst(Path folder, String prefix, String extension)
      throws IOException {
    Pattern ours =
        Pattern.compile(Pattern.quote(prefix) + DATE_AND_NUMBER + Pattern.quote(extension));
    List<Backup> backups = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        Matcher name = ours.matcher(file.getFileName().toString());
        if (name.matches()) {
          String number = name.group(2);
          backups.add(
              new Backup(
                  file,
                  requireNonNull(name.group(1)),
                  number == null ? 1 : Integer.parseInt(number)));
        }
      }
    }
    return Sorting.sorted(
        backups, Comparator.comparing(Backup::date).thenComparingInt(Backup::number).reversed());
  }
}
