package dev.catwalk.runtime.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** How many files of one kind are kept, and how large they may be together. */
public record FileQuota(int maxFiles, long maxBytes) {
  /** The newest always stays. The older ones are given newest first. */
  public void enforce(Path newest, List<Path> older) throws IOException {
    int count = 1;
    long bytes = Files.size(newest);
    for (Path file : older) {
      if (Files.isRegularFile(file)) {
        bytes += file.toFile().length();
        if (++count > maxFiles || bytes > maxBytes) {
          Files.deleteIfExists(file);
        }
      }
    }
  }
}
