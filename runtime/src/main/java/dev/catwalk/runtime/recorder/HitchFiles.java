package dev.catwalk.runtime.recorder;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.catwalk.runtime.base.FileQuota;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Saves the timelines of hitches, within limits on their rate and on the disk that they use. */
final class HitchFiles {
  private static final FileQuota QUOTA = new FileQuota(20, 64L << 20);
  private static final long INTERVAL_NANOS = SECONDS.toNanos(10);
  private static final String PREFIX = "Hitch";

  private final Path folder;
  private long nextNanos = System.nanoTime();

  HitchFiles(Path folder) {
    this.folder = folder;
  }

  boolean isDue() {
    return System.nanoTime() - nextNanos >= 0;
  }

  Path save(Timeline timeline) {
    nextNanos = System.nanoTime() + INTERVAL_NANOS;
    Path file = timeline.save(folder, PREFIX);
    try {
      QUOTA.enforce(file, olderThan(file));
    } catch (IOException e) {
      throw new IllegalStateException("Cannot delete old hitches in " + folder + ": " + e, e);
    }
    return file;
  }

  private List<Path> olderThan(Path newest) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(file -> !file.equals(newest) && Timeline.wrote(file, PREFIX))
          .sorted(Comparator.reverseOrder())
          .toList();
    }
  }
}
