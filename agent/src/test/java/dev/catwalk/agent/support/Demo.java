package dev.catwalk.agent.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The demo game with its own ini files, drawing off screen. */
public final class Demo {
  private static final Path CONFIG =
      GameProcess.JAR.resolveSibling("../../demo-app/catwalk/Config");

  private Demo() {}

  public static GameBuilder with(String... switches) {
    GameBuilder demo =
        GameProcess.ofMain("dev.catwalk.demo.Main")
            .libraries("demo-app")
            .args("--headless")
            .args(switches);
    for (Path file : Io.get(Demo::iniFiles)) {
      demo.file("catwalk/Config/" + file.getFileName(), Io.get(() -> Files.readString(file)));
    }
    return demo;
  }

  private static List<Path> iniFiles() throws IOException {
    try (Stream<Path> files = Files.list(CONFIG)) {
      return files.toList();
    }
  }
}
