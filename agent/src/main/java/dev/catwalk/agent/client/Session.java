package dev.catwalk.agent.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.runtime.log.LogFollowing;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Commands to one game, for {@code console}, and for an {@code exec} that is remote or follows. */
final class Session {
  private static final long FOLLOW_MILLIS = 100;

  private Session() {}

  static void exec(List<String> arguments, PrintStream out) {
    List<String> words = arguments.subList(targetLength(arguments), arguments.size());
    Client.require(!words.isEmpty(), "exec TARGET COMMAND...");
    Game game = connect(arguments.subList(0, targetLength(arguments)));
    run(game, Client.commandOf(words), out);
  }

  /** Returns the exit status. */
  @SuppressWarnings("SystemConsoleNull") // On JDK 22 to 24, JLine falls back to plain lines.
  static int console(List<String> arguments, PrintStream out, PrintStream err) {
    Client.require(
        !arguments.isEmpty() && targetLength(arguments) == arguments.size(), "console TARGET");
    Game game = connect(arguments);
    try {
      return System.console() == null ? runScript(game, out, err) : Shell.run(game);
    } catch (IOException e) {
      throw new IllegalStateException("Cannot read commands: " + e.getMessage(), e);
    }
  }

  /** Prints the answer. {@code log tail -f} goes on until {@code ask} or {@code print} throws. */
  static void answer(String command, UnaryOperator<String> ask, Consumer<String> print) {
    String answer = ask.apply(command);
    while (follows(command)) {
      int next = answer.lastIndexOf('\n') + 1;
      answer.substring(0, next).lines().forEach(print);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FOLLOW_MILLIS));
      answer = ask.apply(answer.substring(next + LogFollowing.NEXT.length()));
    }
    answer.lines().forEach(print);
  }

  static boolean leaves(String command) {
    return command.matches("(?i)\\s*(exit|quit)\\s*");
  }

  private static boolean follows(String command) {
    return command.matches("(?i)\\s*log\\s+tail\\s+(.*\\s)?-f(\\s.*)?");
  }

  /** Stops at the first failure, as a later line may rely on an earlier one. */
  private static int runScript(Game game, PrintStream out, PrintStream err) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    String line;
    for (int number = 1; (line = input.readLine()) != null && !leaves(line); number++) {
      try {
        if (!line.isBlank()) {
          run(game, line, out);
        }
      } catch (IllegalArgumentException | IllegalStateException e) {
        err.print("Line " + number + ": ");
        throw e;
      }
    }
    return 0;
  }

  private static void run(Game game, String command, PrintStream out) {
    answer(
        command,
        line -> {
          // Following ends when its reader does, as in: log tail -f | head
          if (out.checkError()) {
            throw new IllegalStateException("Standard output is closed.");
          }
          return game.exec(line, state -> {});
        },
        out::println);
  }

  /** A TARGET is one word, or a remote game's options with their values. */
  private static int targetLength(List<String> arguments) {
    int length = 0;
    while (length < arguments.size() && arguments.get(length).startsWith("--")) {
      length += 2;
    }
    return Math.min(Math.max(length, 1), arguments.size());
  }

  private static Game connect(List<String> target) {
    if (target.get(0).startsWith("--")) {
      RemoteOptions options = RemoteOptions.parse(target);
      return RemoteGame.connect(options);
    }
    return Attacher.connect(Jvms.resolve(target.get(0)))::exec;
  }
}
