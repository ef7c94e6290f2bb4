package dev.catwalk.agent.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.channel.GameSocket;
import dev.catwalk.agent.support.Jdks.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.management.MBeanServerConnection;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXServiceURL;
import org.awaitility.core.ConditionTimeoutException;

/**
 * A game in a process and a working folder of its own. Closing ends the one and deletes the other.
 */
public final class GameProcess implements AutoCloseable {
  public static final Path TEST_CLASSES =
      Io.get(
          () ->
              Path.of(
                  GameProcess.class.getProtectionDomain().getCodeSource().getLocation().toURI()));

  /** The shipped jar. */
  public static final Path JAR = TEST_CLASSES.resolveSibling("catwalk.jar");

  static final Duration PATIENCE = Duration.ofSeconds(90);

  private final Process process;
  private final Path scratch;
  private final Path folder;
  private final Jdk jdk;
  private JMXServiceURL jmxAddress;
  private JMXConnector connector;

  GameProcess(ProcessBuilder builder, Path scratch, Jdk jdk) throws IOException {
    this.scratch = scratch;
    this.folder = builder.directory().toPath();
    this.jdk = jdk;
    builder.redirectOutput(scratch.resolve("out").toFile());
    builder.redirectError(scratch.resolve("err").toFile());
    process = builder.start();
  }

  /** A game among the test classes, which are all that its class path holds at first. */
  public static GameBuilder of(Class<?> mainClass) {
    return ofMain(mainClass.getName()).classPath(TEST_CLASSES);
  }

  /** A game whose class path the caller supplies. */
  public static GameBuilder ofMain(String mainClass) {
    return new GameBuilder(List.of(mainClass), true);
  }

  public static GameBuilder ofJar(Path jar) {
    return new GameBuilder(List.of("-jar", jar.toAbsolutePath().toString()), true);
  }

  /** Any program. The builder's JVM settings do not apply. */
  public static GameBuilder ofCommand(String... command) {
    return new GameBuilder(List.of(command), false);
  }

  public long pid() {
    return process.pid();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  public Path folder() {
    return folder;
  }

  /** Catwalk's default home. */
  public Path home() {
    return folder.resolve("catwalk");
  }

  public String stdout() {
    return ToolRun.read(scratch.resolve("out"));
  }

  public String stderr() {
    return ToolRun.read(scratch.resolve("err"));
  }

  /** What has reached Game.log so far. */
  public List<String> logLines() {
    Path log = home().resolve("Saved/Logs/Game.log");
    return Files.exists(log) ? ToolRun.read(log).lines().toList() : List.of();
  }

  /** The first whole line of standard output that contains the text, old or new. */
  public String awaitLine(String text) {
    return awaitLine(text, 0);
  }

  /** The first line of Game.log that contains the text. */
  public String awaitLog(String text) {
    return awaitValue(
        "log line with '" + text + "'",
        () -> logLines().stream().filter(line -> line.contains(text)).findFirst());
  }

  /** Writes a line to the game's standard input. */
  public void send(String line) {
    try {
      process.getOutputStream().write((line + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw new AssertionError("The game reads no input. " + this, e);
    }
  }

  /** Sends a line, and waits for a line with the reply among those printed from now on. */
  public String ask(String line, String reply) {
    int printed = stdout().length();
    send(line);
    return awaitLine(reply, printed);
  }

  /** Runs a command straight over the socket. It throws what the command threw. */
  public String exec(String command) {
    return awaitValue("socket", () -> GameSocket.find(process.toHandle())).exec(command);
  }

  /** Runs the shipped jar on the game's JDK, in the game's working folder. */
  public ToolRun client(String... arguments) {
    return ToolRun.client(jdk, folder, arguments);
  }

  /** Attaches with the client, which must succeed. */
  public ToolRun attach(String... options) {
    Stream<String> arguments =
        Stream.concat(Stream.of("attach", Long.toString(pid())), Stream.of(options));
    ToolRun run = client(arguments.toArray(String[]::new));
    if (run.status() != 0) {
      throw new AssertionError("Could not attach: " + run + "\n" + this);
    }
    return run;
  }

  /** The output of a jcmd command, such as GC.run or GC.class_histogram. */
  public String jcmd(String command) {
    return ToolRun.of(folder, List.of(jdk.tool("jcmd"), Long.toString(pid()), command))
        .succeeded()
        .out();
  }

  /** Starts JMX on loopback at the first call. */
  public JMXServiceURL jmxAddress() {
    if (jmxAddress == null) {
      jmxAddress = Io.get(() -> LoopbackJmx.open(pid()));
    }
    return jmxAddress;
  }

  public MBeanServerConnection jmx() {
    if (connector == null) {
      connector = Io.get(() -> LoopbackJmx.connect(jmxAddress()));
    }
    return Io.get(connector::getMBeanServerConnection);
  }

  /** Waits for the game to end by itself, and gives its exit status. */
  public int awaitExit() {
    return awaitValue(
        "exit", () -> isAlive() ? Optional.empty() : Optional.of(process.exitValue()));
  }

  @Override
  public void close() {
    try {
      if (connector != null && isAlive()) {
        connector.close();
      }
    } catch (IOException e) {
      // The game is on its way out already.
    }
    List<ProcessHandle> children = process.descendants().toList();
    process.destroy();
    children.forEach(ProcessHandle::destroy);
    Io.get(
        () -> {
          if (!process.waitFor(10, TimeUnit.SECONDS)) {
            process.destroyForcibly().waitFor();
          }
          try (Stream<Path> files = Files.walk(scratch)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
          }
          return null;
        });
  }

  /** The game's state and output, for a failure's message. */
  @Override
  public String toString() {
    return "Game %d %s\n--- stdout\n%s\n--- stderr\n%s\n--- log\n%s"
        .formatted(
            pid(),
            isAlive() ? "is running" : "exited with " + process.exitValue(),
            tail(stdout()),
            tail(stderr()),
            tail(String.join("\n", logLines())));
  }

  private String awaitLine(String text, int from) {
    return awaitValue(
        "line with '" + text + "'",
        () -> {
          String out = stdout();
          String whole = out.substring(from, Math.max(from, out.lastIndexOf('\n')));
          return whole.lines().filter(line -> line.contains(text)).findFirst();
        });
  }

  /** Gives up as soon as the game has ended. */
  private <T> T awaitValue(String what, Callable<Optional<T>> poll) {
    Optional<T> value;
    try {
      value =
          await()
              .atMost(PATIENCE)
              .pollDelay(Duration.ZERO)
              .pollInterval(Duration.ofMillis(20))
              .pollInSameThread()
              .until(poll, found -> found.isPresent() || !isAlive());
    } catch (ConditionTimeoutException e) {
      value = Optional.empty();
    }
    return value
        .or(() -> Io.get(poll))
        .orElseThrow(() -> new AssertionError("Saw no " + what + ". " + this));
  }

  private static String tail(String text) {
    return text.substring(Math.max(0, text.length() - 6000));
  }
}
