package dev.catwalk.runtime.ini;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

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
    // Not a channel: the first one fixes the JVM's choice between IPv4 and IPv6.
    try (InputStream in = new FileInputStream(file.toFile())) {
      byte[] bytes = in.readAllBytes();
      boolean wide = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE && (bytes[0] ^ bytes[1]) == 1;
      String text = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
  }
}
