package dev.catwalk.runtime.ini;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The entries of one file in their order, and a message for each line that could not be read. */
public record IniFile(List<IniEntry> entries, List<String> problems) {
  private static final int MAX_BYTES = 16 << 20;

  /** A file that does not exist is empty. */
  public static IniFile read(Path file) {
    try {
      return Files.exists(file) ? parse(readText(file), file.toString()) : parse("", "");
    } catch (IOException e) {
      return new IniFile(List.of(), List.of("Cannot read " + file + ": " + e.getMessage()));
    }
  }

  public static IniFile parse(String text, String source) {
    return new IniParser(text, source).parse();
  }

  static String readText(Path file) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new IOException("it is larger than 16 MiB");
    }
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(Files.newInputStream(file))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      String charset = Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8");
      return new String(in.readAllBytes(), charset);
    }
  }
}
