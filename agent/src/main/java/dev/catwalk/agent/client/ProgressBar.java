package dev.catwalk.agent.client;

import dev.catwalk.runtime.base.Progress;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** One line of the terminal that is drawn over, and wiped before the answer. */
final class ProgressBar implements Consumer<Progress.State>, AutoCloseable {
  private static final int WIDTH = 20;

  private final PrintStream terminal;
  private int draws;
  private int drawnLength;

  ProgressBar(PrintStream terminal) {
    this.terminal = terminal;
  }

  /** Java can ask only about standard input and output, so Linux is asked directly. */
  @SuppressWarnings("SystemConsoleNull") // At worst, JDK 22 to 24 draw into a redirected stream.
  static boolean isErrorOnTerminal() {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/fd/2"))
          .toString()
          .matches("/dev/(pts|tty).*");
    } catch (IOException notLinux) {
      return System.console() != null;
    }
  }

  /** Without a total, a mark moves along the bar. */
  @Override
  public void accept(Progress.State state) {
    String filled =
        state.total() == 0
            ? " ".repeat(draws++ % WIDTH) + "#"
            : "#".repeat((int) (WIDTH * state.done() / state.total()));
    draw("[" + filled + " ".repeat(WIDTH - filled.length()) + "] " + state.text());
  }

  @Override
  public void close() {
    if (drawnLength > 0) {
      draw("");
    }
  }

  private void draw(String line) {
    terminal.print(line + " ".repeat(Math.max(0, drawnLength - line.length())) + "\r");
    terminal.flush();
    drawnLength = line.length();
  }
}
