package dev.catwalk.runtime.base;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where Catwalk reads and writes. A folder is made when something is first written to it. */
public record Home(Path root) {
  public Home {
    root = (root.isAbsolute() ? root : workingFolder().resolve(root)).normalize();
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

  /**
   * With no locale set, Java garbles the accents in the folder's name. Linux has another for it.
   */
  private static Path workingFolder() {
    Path named = Path.of("").toAbsolutePath();
    if (Files.exists(named)) {
      return named;
    }
    Path link = Path.of("/proc", Long.toString(ProcessHandle.current().pid()), "cwd");
    return Files.exists(link) ? link : named;
  }

  private Path saved(String folder) {
    return root.resolve("Saved").resolve(folder);
  }
}
