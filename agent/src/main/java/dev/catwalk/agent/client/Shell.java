package dev.catwalk.agent.client;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Progress;
import dev.catwalk.runtime.command.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** The console on a terminal. */
final class Shell {
  private static final long POLL_MILLIS = 50;
  private static final Duration COMPLETION_PATIENCE = Duration.ofSeconds(5);

  private final Game game;
  private final Terminal terminal;
  private final Colours colours;

  /** Set by the thread that handles Ctrl-C. */
  private volatile boolean cancelled;

  private Shell(Game game, Terminal terminal) {
    this.game = game;
    this.terminal = terminal;
    colours = new Colours(terminal);
  }

  /** Returns the exit status. */
  static int run(Game game) throws IOException {
    // JLine looks there for its own parts.
    Thread.currentThread().setContextClassLoader(Shell.class.getClassLoader());
    try (Terminal terminal =
        TerminalBuilder.builder()
            .providers("jni,exec")
            .ffm(false)
            .graphemeCluster(false)
            .dumb(true)
            .build()) {
      return new Shell(game, terminal).converse();
    }
  }

  private int converse() {
    LineReader reader = newReader();
    terminal.handle(Terminal.Signal.INT, signal -> cancelled = true);
    // An echoed ^C would stay in the line of the progress bar.
    terminal.echo(false);
    print("Tab completes, `help` lists the commands, Ctrl-C cancels one, and Ctrl-D leaves.");
    while (true) {
      try {
        // A paste may hold several lines.
        List<String> lines = reader.readLine(colours.prompt("catwalk> ")).lines().toList();
        cancelled = false;
        for (String line : lines) {
          if (Session.leaves(line)) {
            return 0;
          } else if (!line.isBlank()) {
            Session.answer(line, this::ask, answer -> print(colours.answer(answer)));
          }
          if (line.strip().equalsIgnoreCase("detach")) {
            return 0;
          }
        }
      } catch (UserInterruptException e) {
        // Ctrl-C at the prompt drops what was typed.
      } catch (EndOfFileException e) {
        return 0;
      } catch (CancellationException e) {
        print("Cancelled.");
      } catch (IllegalArgumentException | IllegalStateException e) {
        print(colours.error(Failures.explain(e)));
        if (e instanceof IllegalStateException && hasGone()) {
          return 1;
        }
      }
    }
  }

  private LineReader newReader() {
    Completion completion = new Completion(line -> askQuietly("complete " + new Word(null, line)));
    LineReaderBuilder builder =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(completion)
            .completer(completion)
            .completionMatcher(Completion.matcher())
            // An exclamation mark is part of the command language.
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.INSERT_TAB, false)
            .option(LineReader.Option.HISTORY_IGNORE_SPACE, true)
            .option(LineReader.Option.HISTORY_REDUCE_BLANKS, false)
            .variable(LineReader.LIST_MAX, 0);
    colours.listStyles().forEach(builder::variable);
    historyFile().ifPresent(file -> builder.variable(LineReader.HISTORY_FILE, file));
    return builder.build();
  }

  /** In the game's home, if that is on this machine and is this user's. */
  private Optional<Path> historyFile() {
    Matcher home = Pattern.compile("(?m)^Home:? +(.+)$").matcher(askQuietly("status"));
    if (game instanceof RemoteGame || !home.find()) {
      return Optional.empty();
    }
    try {
      Path saved = Path.of(home.group(1), "Saved");
      String owner = Files.getOwner(saved).getName().replaceFirst(".*\\\\", "");
      return Optional.of(saved.resolve("ConsoleHistory.txt"))
          .filter(file -> Files.isWritable(saved) && owner.equals(System.getProperty("user.name")));
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  private boolean hasGone() {
    try {
      return ask("help help").isEmpty();
    } catch (IllegalStateException e) {
      return !(e instanceof CancellationException);
    }
  }

  @SuppressWarnings("ClosingStandardOutputStreams") // Closing the bar only wipes its line.
  private String ask(String command) {
    try (ProgressBar bar = new ProgressBar(System.out)) {
      return await(command, bar, () -> cancelled);
    }
  }

  /** Empty after a failure, or if the game is slow to answer. */
  private String askQuietly(String command) {
    Instant deadline = Instant.now().plus(COMPLETION_PATIENCE);
    try {
      return await(command, state -> {}, () -> Instant.now().isAfter(deadline));
    } catch (IllegalArgumentException | IllegalStateException e) {
      return "";
    }
  }

  /** Interrupting the asking thread closes its socket, and at that the game stops the command. */
  private String await(String command, Consumer<Progress.State> bar, BooleanSupplier givesUp) {
    AtomicReference<Progress.@Nullable State> latest = new AtomicReference<>();
    FutureTask<String> answer = new FutureTask<>(() -> game.exec(command, latest::set));
    new Thread(answer, "command").start();
    try {
      while (!givesUp.getAsBoolean()) {
        try {
          return answer.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException stillRunning) {
          Optional.ofNullable(latest.getAndSet(null)).ifPresent(bar);
        }
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      // This is how JLine passes on a Ctrl-C during a completion.
      Thread.currentThread().interrupt();
    }
    answer.cancel(true);
    throw new CancellationException();
  }

  private void print(String line) {
    terminal.writer().println(line);
    terminal.flush();
  }
}
