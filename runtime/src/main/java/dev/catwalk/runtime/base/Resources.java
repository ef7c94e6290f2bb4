package dev.catwalk.runtime.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Text that ships in the jar. */
public final class Resources {
  private Resources() {}

  public static String version() {
    return text(Resources.class, "version.txt");
  }

  /** A file in the neighbour's package. */
  public static String text(Class<?> neighbour, String name) {
    String path = neighbour.getPackageName().replace('.', '/') + "/" + name;
    try (InputStream in = neighbour.getClassLoader().getResourceAsStream(path)) {
      return new String(requireNonNull(in, path).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
