package dev.catwalk.runtime.base;

import java.nio.file.Path;

/** Where Catwalk reads and writes. A folder is made when something is first written to it. */
public record Home(Path root) {
  public Home {
    root = root.toAbsolutePath().normalize();
  }

  public Path config() {
    return root.resolve("Config");
  }

  public Path savedConfig() {
    return saved("Config");
  }

  public Path logs() {
    return saved("Logs");
  }

  public Path screenshots() {
    return saved("Screenshots");
  }

  public Path reports() {
    return saved("Reports");
  }

  private Path saved(String folder) {
    return root.resolve("Saved").resolve(folder);
  }
}
