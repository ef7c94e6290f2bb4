package dev.catwalk.bench.harness;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A JVM to fork, with the benchmarks' class path and a working folder of its own. */
public final class Jvm {
  private static final long LIMIT_SECONDS = 400;

  private final Jdk jdk;
  private final Path folder;
  private final List<String> options = new ArrayList<>();
  private final List<String> classPath =
      new ArrayList<>(List.of(System.getProperty("java.class.path").split(File.pathSeparator)));

  Jvm(Jdk jdk, Path folder) {
    this.jdk = jdk;
    this.folder = folder;
  }

  /** The working folder. Catwalk's home is {@code catwalk} in it. */
  public Path folder() {
    return folder;
  }

  public Path gameLog() {
    return folder.resolve("catwalk/Saved/Logs/Game.log");
  }

  public Jvm with(String... jvmOptions) {
    options.addAll(List.of(jvmOptions));
    return this;
  }

  /** Adds the shipped jar as an agent, which runs the commands at start-up. */
  public Jvm withCatwalk(String... commands) {
    List<String> execs = Stream.of(commands).map(command -> "exec=" + command).toList();
    return with(
        "-javaagent:" + Lab.CATWALK_JAR + (execs.isEmpty() ? "" : "=" + String.join(",", execs)));
  }

  /** Adds Byteman as an agent, with these rules compiled to bytecode. */
  public Jvm withByteman(String rules) throws IOException {
    return withInterpretedByteman(rules).with("-Dorg.jboss.byteman.compile.to.bytecode");
  }

  /** The same without compiling, which starts sooner. */
  public Jvm withInterpretedByteman(String rules) throws IOException {
    Path script = Files.writeString(folder.resolve("rules.btm"), rules);
    return with("-javaagent:" + Lab.PEERS.resolve("byteman.jar") + "=script:" + script);
  }

  /** Leaves on the class path only the benchmarks, and the jars whose names start so. */
  public Jvm withOnly(List<String> libraries) {
    classPath.removeIf(
        path ->
            path.endsWith(".jar")
                && libraries.stream().noneMatch(new File(path).getName()::startsWith));
    return this;
  }

  /** For a row that talks to the process while it runs. That row ends it. */
  public ProcessBuilder process(Class<?> main, String... arguments) {
    return process(options, main, List.of(arguments));
  }

  /** Runs a workload to its end, and returns what it gave to {@link Readings#print}. */
  public Readings run(Class<?> main, String... arguments) throws IOException, InterruptedException {
    return finish(process(main, arguments));
  }

  /** Runs one JMH benchmark in one fork, for {@link Readings#NANOS} and {@link Readings#BYTES}. */
  public Readings jmh(Class<?> benchmarks, String method) throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of(benchmarks.getName() + "." + method));
    // Touching a newly grown heap can take longer than all the iterations.
    arguments.addAll(List.of("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"));
    arguments.addAll(options);
    return finish(process(List.of("-Djmh.ignoreLock=true"), JmhHost.class, arguments));
  }

  private ProcessBuilder process(List<String> jvmOptions, Class<?> main, List<String> arguments) {
    List<String> command = new ArrayList<>(List.of(jdk.tool("java")));
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), main.getName()));
    command.addAll(arguments);
    return new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
  }

  private Readings finish(ProcessBuilder builder) throws IOException, InterruptedException {
    return Readings.parse(outputOf(builder, folder));
  }

  static String outputOf(ProcessBuilder builder, Path folder)
      throws IOException, InterruptedException {
    Path output = folder.resolve("output.txt");
    Process process = builder.redirectOutput(output.toFile()).start();
    try {
      if (!process.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS) || process.exitValue() != 0) {
        throw new IllegalStateException(
            "A forked JVM failed or hung:\n" + Files.readString(output));
      }
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    return Files.readString(output);
  }
}
