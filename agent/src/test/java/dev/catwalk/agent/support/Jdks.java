package dev.catwalk.agent.support;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** The JDKs that the jar is tested on. Use {@code @MethodSource(Jdks.ALL)}. */
public final class Jdks {
  public static final String ALL = "dev.catwalk.agent.support.Jdks#all";

  private Jdks() {}

  /** An installed JDK. */
  public record Jdk(int version, Path home) {
    /** The path of {@code java}, {@code jcmd} or the like. */
    public String tool(String name) {
      return home.resolve("bin").resolve(name).toString();
    }

    @Override
    public String toString() {
      return "JDK " + version;
    }
  }

  /** The one that runs the tests. */
  public static Jdk current() {
    return new Jdk(Runtime.version().feature(), Path.of(System.getProperty("java.home")));
  }

  /** The current one, and 17 and 25 where they are installed beside it. Oldest first. */
  public static List<Jdk> all() {
    Map<Integer, Jdk> found = new TreeMap<>(Map.of(current().version(), current()));
    for (File sibling : current().home().getParent().toFile().listFiles()) {
      Path home = sibling.toPath();
      if (Files.exists(home.resolve("release")) && Files.exists(home.resolve("bin/javac"))) {
        int version = versionOf(home);
        if (version == 17 || version == 25) {
          found.putIfAbsent(version, new Jdk(version, home));
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** Lets scripts/test say which JDKs those are. */
  public static void main(String[] arguments) {
    all().forEach(jdk -> System.out.println("The jar is tested on " + jdk + ": " + jdk.home()));
  }

  private static int versionOf(Path home) {
    Properties release = new Properties();
    try (Reader reader = Files.newBufferedReader(home.resolve("release"))) {
      release.load(reader);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Integer.parseInt(release.getProperty("JAVA_VERSION", "0").replaceAll("^\"|\\D.*", ""));
  }
}
