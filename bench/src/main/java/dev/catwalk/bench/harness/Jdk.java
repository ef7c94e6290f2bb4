package dev.catwalk.bench.harness;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.Stream;

/** An installed JDK. */
public record Jdk(Path home) {
  public static Jdk current() {
    return new Jdk(Path.of(System.getProperty("java.home")));
  }

  /** Takes a JDK's folder, or a version such as 25 that is installed beside the current one. */
  public static Jdk named(String versionOrHome) throws IOException {
    Path beside = current().home.resolve("..").normalize();
    try (Stream<Path> siblings = Files.list(beside)) {
      for (Path home : Stream.concat(Stream.of(current().home), siblings.sorted()).toList()) {
        if (isJdk(home) && (new Jdk(home).version() + ".").startsWith(versionOrHome + ".")) {
          return new Jdk(home);
        }
      }
    }
    if (!isJdk(Path.of(versionOrHome))) {
      throw new IllegalArgumentException(
          "There is no JDK "
              + versionOrHome
              + ". Install it in "
              + beside
              + ", or give its folder with --jdk.");
    }
    return new Jdk(Path.of(versionOrHome).toAbsolutePath());
  }

  /** The path of {@code java}, {@code jcmd} or the like. */
  public String tool(String name) {
    return home.resolve("bin").resolve(name).toString();
  }

  /** Such as {@code 17.0.2}. */
  public String version() throws IOException {
    Properties release = new Properties();
    try (Reader reader = Files.newBufferedReader(home.resolve("release"))) {
      release.load(reader);
    }
    return release.getProperty("JAVA_VERSION", "").replace("\"", "");
  }

  private static boolean isJdk(Path home) {
    return Files.exists(home.resolve("release")) && Files.exists(home.resolve("bin/javac"));
  }
}
