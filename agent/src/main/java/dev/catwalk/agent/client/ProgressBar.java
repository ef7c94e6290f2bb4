package dev.catwalk.agent.client;

import dev.catwalk.runtime.base.Progress;
import dev.catwalk.runtime.base.Terminals;
import java.io.PrintStream;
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

  @SuppressWarnings("SystemConsoleNull") // At worst, JDK 22 to 24 draw into a redirected stream.
  static boolean isErrorOnTerminal() {
    return LinuxProcess.isLinux() ? Terminals.showsStandardError() : System.console() != null;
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
