package dev.catwalk.agent.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.agent.channel.GameSocket;
import dev.catwalk.agent.doctor.Doctor;
import dev.catwalk.agent.options.AgentOptions;
import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Resources;
import dev.catwalk.runtime.command.Word;
import dev.catwalk.runtime.text.Table;
import dev.catwalk.runtime.text.Typos;
import java.io.File;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;

/** What {@code java -jar catwalk.jar} runs. Answers go to standard output, all else to error. */
public final class Client {
  private static final int DONE = 0;
  private static final int FAILED = 1;
  private static final int WRONG_USAGE = 2;

  private static final String HELP =
      """
      Usage: java -jar catwalk.jar COMMAND

        list                     Show the JVMs here, and which of them have Catwalk
        attach TARGET [OPTIONS]  Load Catwalk into a running game
        exec TARGET COMMAND...   Run one command, attaching first if needed. Try: exec TARGET help
        console TARGET           Type commands, with completion and history
        detach TARGET            Restore the game's bytecode and unload Catwalk
        doctor FOLDER            Tell whether the Java bundled with a game can load Catwalk
        --help, --version

      TARGET is a pid, or part of the main class or of the jar's name. For a game on another
      machine, exec and console take: --url HOST:PORT --cert FILE --user NAME [--password-file FILE]
      OPTIONS is key=value,key=value. A double-quoted value may hold commas.

        home=DIR                      Config and output (default: catwalk in the game's folder)
        exec=COMMAND                  A command to run; may repeat
        ini=Game:[Section]:Key=Value  Overrides an ini line; may repeat

      To start a game with Catwalk: java -javaagent:catwalk.jar[=OPTIONS] -jar game.jar
      Exit status: 0 done, 1 failed, 2 wrong usage.""";

  private final PrintStream out = printer(System.out);
  private final PrintStream err = printer(System.err);

  private Client() {}

  public static void main(String[] arguments) {
    System.exit(new Client().run(List.of(arguments)));
  }

  private int run(List<String> arguments) {
    try {
      if (arguments.isEmpty()) {
        throw new IllegalArgumentException(HELP);
      }
      List<String> rest = arguments.subList(1, arguments.size());
      switch (arguments.get(0).toLowerCase(Locale.ROOT)) {
        case "list" -> list(rest);
        case "attach" -> {
          return attach(rest);
        }
        case "exec" -> exec(rest);
        case "console" -> {
          return Session.console(rest, out, err);
        }
        case "detach" -> detach(rest);
        case "doctor" -> {
          require(rest.size() == 1, "doctor FOLDER");
          return Doctor.examine(Path.of(rest.get(0)), OwnJar.path(), out) ? DONE : FAILED;
        }
        case "--help", "-h", "help" -> out.println(HELP);
        case "--version" -> out.println("Catwalk " + Resources.version());
        default ->
            throw Typos.unknown(
                "command",
                arguments.get(0),
                List.of(
                    "list",
                    "attach",
                    "exec",
                    "console",
                    "detach",
                    "doctor",
                    "--help",
                    "--version"));
      }
      return out.checkError() ? FAILED : DONE;
    } catch (RuntimeException e) {
      return report(e);
    }
  }

  private void list(List<String> arguments) {
    require(arguments.isEmpty(), "list");
    GameSocket.removeStale();
    Table table = new Table("PID", "Catwalk", "Main");
    for (Jvm jvm : Jvms.list()) {
      table.add(
          jvm.process().pid(), GameSocket.isOffered(jvm.process()) ? "attached" : "-", jvm.main());
    }
    out.println(table);
  }

  private int attach(List<String> arguments) {
    require(
        arguments.size() == 1 || arguments.size() == 2, "attach TARGET ['key=value,key=value']");
    String text = arguments.size() == 2 ? arguments.get(1) : "";
    AgentOptions options = AgentOptions.parse(text, Path.of("").toAbsolutePath());
    if (!options.problems().isEmpty()) {
      throw new IllegalArgumentException(String.join("\n", options.problems()));
    }
    ProcessHandle game = Jvms.resolve(arguments.get(0));
    Optional<GameSocket> present = GameSocket.find(game);
    if (present.isPresent()) {
      err.println("Catwalk is already attached to " + game.pid() + ".");
      if (options.home().isAbsolute() || !options.iniOverrides().isEmpty()) {
        err.println("It keeps its home= and ini=. To change them, detach first.");
      }
    }
    GameSocket socket = present.isPresent() ? present.get() : Attacher.attach(game, options);
    int status = DONE;
    for (String command : options.commands()) {
      try {
        print(answer(socket, command));
      } catch (IllegalArgumentException | IllegalStateException e) {
        err.print("exec=" + command + ": ");
        status = Math.max(status, report(e));
      }
    }
    // The last command may have been a detach.
    if (options.commands().isEmpty() || GameSocket.find(game).isPresent()) {
      print(socket.exec("status"));
    }
    return status;
  }

  private void exec(List<String> arguments) {
    require(arguments.size() >= 2, "exec TARGET COMMAND...");
    String command = commandOf(arguments.subList(1, arguments.size()));
    require(!command.isBlank(), "exec TARGET COMMAND...");
    if (arguments.get(0).startsWith("--") || command.toLowerCase(Locale.ROOT).contains(" -f")) {
      Session.exec(arguments, out);
      return;
    }
    if (command.strip().equalsIgnoreCase("detach")) {
      detach(arguments.subList(0, 1));
      return;
    }
    print(answer(Attacher.connect(Jvms.resolve(arguments.get(0))), command));
  }

  private void detach(List<String> arguments) {
    require(arguments.size() == 1, "detach TARGET");
    ProcessHandle game = Jvms.resolve(arguments.get(0));
    Optional<GameSocket> socket = GameSocket.find(game);
    if (socket.isPresent()) {
      print(socket.get().exec("detach"));
    } else if (GameSocket.isOffered(game)) {
      throw Preflight.refusal(game, "has Catwalk, but does not answer. Resume it and try again.");
    } else {
      Preflight.requireOurJvm(game);
      out.println("Catwalk is not attached to " + game.pid() + ".");
    }
  }

  /** One argument is the command as typed. Of several, the shell has taken the quotes off. */
  static String commandOf(List<String> words) {
    if (words.size() == 1) {
      return words.get(0);
    }
    StringJoiner command = new StringJoiner(" ");
    for (String word : words) {
      command.add(Word.unquoted(word).toString());
    }
    return command.toString();
  }

  private String answer(GameSocket socket, String command) {
    try (ProgressBar bar = new ProgressBar(err)) {
      return ProgressBar.isErrorOnTerminal() ? socket.exec(command, bar) : socket.exec(command);
    }
  }

  private void print(String answer) {
    if (!answer.isEmpty()) {
      out.println(answer);
    }
  }

  private int report(RuntimeException failure) {
    err.println(Failures.explain(failure));
    return failure instanceof IllegalArgumentException ? WRONG_USAGE : FAILED;
  }

  static void require(boolean met, String usage) {
    if (!met) {
      throw new IllegalArgumentException("Usage: java -jar catwalk.jar " + usage);
    }
  }

  /** With no locale set, as in a script, Java would print each accent as a question mark. */
  private static PrintStream printer(PrintStream standard) {
    return File.separatorChar == '/' ? new PrintStream(standard, true, UTF_8) : standard;
  }
}
