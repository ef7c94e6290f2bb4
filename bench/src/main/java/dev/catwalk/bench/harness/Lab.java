package dev.catwalk.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** What a row measures with. Its scratch folders last until the row ends. */
public final class Lab implements AutoCloseable {
  /** The jar as users get it. */
  public static final Path CATWALK_JAR = Path.of("agent/target/catwalk.jar").toAbsolutePath();

  /** Where the {@code bench} profile puts the peers that are programs. */
  public static final Path PEERS = Path.of("bench/target/peers").toAbsolutePath();

  private final Jdk jdk;
  private final Path scratch;

  public Lab(Jdk jdk) throws IOException {
    this.jdk = jdk;
    this.scratch = Files.createTempDirectory("catwalk-bench");
  }

  public Jdk jdk() {
    return jdk;
  }

  /** A new empty folder. */
  public Path folder() throws IOException {
    return Files.createTempDirectory(scratch, "run");
  }

  /** A JVM of the chosen JDK, in a folder of its own. */
  public Jvm jvm() throws IOException {
    return new Jvm(jdk, folder());
  }

  /** The same on JDK 25, the first whose JFR traces and times methods. */
  public Jvm jvm25() throws IOException {
    return new Jvm(jdk.version().startsWith("25") ? jdk : Jdk.named("25"), folder());
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> all = Files.walk(scratch)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
