package dev.catwalk.agent.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.Jdks.Jdk;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Says how to start a game. {@link GameProcess} has the ways to get one. */
public final class GameBuilder {
  private final List<String> launch;
  private final boolean isJava;
  private final List<String> classPath = new ArrayList<>();
  private final List<String> jvmArguments = new ArrayList<>();
  private final List<String> arguments = new ArrayList<>();
  private final Map<String, String> files = new HashMap<>();
  private final Map<String, String> environment = new HashMap<>();
  private List<String> wrapper = List.of();
  private Jdk jdk = Jdks.current();

  GameBuilder(List<String> launch, boolean isJava) {
    this.launch = launch;
    this.isJava = isJava;
  }

  public GameBuilder jdk(Jdk chosen) {
    jdk = chosen;
    return this;
  }

  /** Runs these shell commands first, in the process that becomes the game. */
  public GameBuilder afterShell(String commands) {
    return through("sh", "-ec", commands + "; exec \"$@\"", "sh");
  }

  /** Starts it through a program that ends by running the rest of its arguments. */
  public GameBuilder through(String... program) {
    wrapper = List.of(program);
    return this;
  }

  public GameBuilder jvmArgs(String... more) {
    jvmArguments.addAll(List.of(more));
    return this;
  }

  public GameBuilder args(String... more) {
    arguments.addAll(List.of(more));
    return this;
  }

  /** Starts it with -javaagent. */
  public GameBuilder agent() {
    return jvmArgs("-javaagent:" + GameProcess.JAR);
  }

  public GameBuilder agent(String options) {
    return jvmArgs("-javaagent:" + GameProcess.JAR + "=" + options);
  }

  public GameBuilder classPath(Path entry) {
    classPath.add(entry.toString());
    return this;
  }

  /** Adds the test dependencies whose file names start with these, such as "gdx" and "lwjgl". */
  public GameBuilder libraries(String... prefixes) {
    for (String prefix : prefixes) {
      classPath.addAll(jarsNamed(prefix));
    }
    return this;
  }

  public static List<String> jarsNamed(String prefix) {
    List<String> jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> new File(entry).getName().startsWith(prefix))
            .toList();
    assertThat(jars).as("test dependencies named %s*", prefix).isNotEmpty();
    return jars;
  }

  /** Writes a file in the working folder first, such as catwalk/Config/DefaultEngine.ini. */
  public GameBuilder file(String relativePath, String content) {
    files.put(relativePath, content);
    return this;
  }

  /** A null value removes the variable. */
  public GameBuilder env(String name, String value) {
    environment.put(name, value);
    return this;
  }

  public GameProcess start() {
    return Io.get(
        () -> {
          Path scratch = Files.createTempDirectory("game").toRealPath();
          Path folder = Files.createDirectory(scratch.resolve("work"));
          for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
          }
          ProcessBuilder builder = process(command(), folder);
          environment.forEach(
              (name, value) -> builder.environment().compute(name, (key, old) -> value));
          return new GameProcess(builder, scratch, jdk);
        });
  }

  /** Starts it and waits until a line of its standard output contains the text. */
  public GameProcess startAndAwait(String text) {
    GameProcess game = start();
    try {
      game.awaitLine(text);
      return game;
    } catch (AssertionError e) {
      game.close();
      throw e;
    }
  }

  /** The same on every machine: UTF-8, and no JVM options from the environment. */
  static ProcessBuilder process(List<String> command, Path folder) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("LC_ALL", "C.UTF-8");
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "CLASSPATH")
        .forEach(builder.environment()::remove);
    return builder;
  }

  private List<String> command() {
    List<String> command = new ArrayList<>(wrapper);
    if (isJava) {
      command.addAll(List.of(jdk.tool("java"), "-Djava.rmi.server.hostname=" + LoopbackJmx.HOST));
      command.addAll(jvmArguments);
      if (!classPath.isEmpty()) {
        command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath)));
      }
    }
    command.addAll(launch);
    command.addAll(arguments);
    return command;
  }
}
