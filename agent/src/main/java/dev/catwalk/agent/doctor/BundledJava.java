package dev.catwalk.agent.doctor;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A Java runtime on disk, for any system. It is only read: nothing of a game's folder is run. */
record BundledJava(Path home, Properties release) {
  /** Enough for Game.app/Contents/runtime/Contents/Home inside a launcher's folders. */
  private static final int MAX_DEPTH = 9;

  static List<BundledJava> findIn(Path folder) throws IOException {
    Set<Path> homes = new TreeSet<>();
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        MAX_DEPTH,
        new SimpleFileVisitor<>() {
          private final Set<Path> seen = new HashSet<>();

          @Override
          public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes)
              throws IOException {
            if (!seen.add(path.toRealPath())) {
              return FileVisitResult.SKIP_SUBTREE;
            } else if (Files.isRegularFile(path.resolve("lib/modules")) || isJava8(path)) {
              homes.add(path);
              return FileVisitResult.SKIP_SUBTREE;
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path path, IOException unreadable) {
            return FileVisitResult.CONTINUE;
          }
        });
    List<BundledJava> found = new ArrayList<>();
    for (Path home : homes) {
      Properties release = new Properties();
      if (Files.isRegularFile(home.resolve("release"))) {
        try (InputStream in = Files.newInputStream(home.resolve("release"))) {
          release.load(in);
        }
      }
      found.add(new BundledJava(home, release));
    }
    return found;
  }

  /** Empty without a release file, which some packagers drop. */
  OptionalInt version() {
    String version = value("JAVA_VERSION").replaceFirst("^1\\.", "").replaceFirst("(?s)\\D.*", "");
    if (version.matches("\\d{1,4}")) {
      return OptionalInt.of(Integer.parseInt(version));
    }
    return isJava8(home) ? OptionalInt.of(8) : OptionalInt.empty();
  }

  /** Empty without a release file. Only well-formed names, as they go into a command to paste. */
  List<String> modules() {
    return Stream.of(value("MODULES").split(" ", -1))
        .filter(name -> name.matches("\\w[\\w.]*"))
        .toList();
  }

  /** A packager may also delete a module's native library and leave the module listed. */
  boolean has(Need need) {
    String name = need.library;
    return (modules().isEmpty() || modules().contains(need.module))
        && Stream.of("lib/lib" + name + ".so", "lib/lib" + name + ".dylib", "bin/" + name + ".dll")
            .anyMatch(file -> Files.exists(home.resolve(file)));
  }

  private String value(String key) {
    return release.getProperty(key, "").replace("\"", "");
  }

  private static boolean isJava8(Path home) {
    return Files.isRegularFile(home.resolve("lib/rt.jar"));
  }
}
