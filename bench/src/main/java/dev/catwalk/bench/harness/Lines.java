package dev.catwalk.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Checks that a side wrote what it was timed for. */
public final class Lines {
  private Lines() {}

  /** Throws unless exactly that many lines of the file hold the text. */
  public static void expect(long count, String text, Path file) throws IOException {
    try (Stream<String> lines = Files.lines(file)) {
      long found = lines.filter(line -> line.contains(text)).count();
      if (found != count) {
        throw new IllegalStateException(
            file.getFileName()
                + " has "
                + found
                + " lines with '"
                + text
                + "', not "
                + count
                + ".");
      }
    }
  }
}
