package dev.catwalk.runtime.recorder;

import dev.catwalk.runtime.command.Command;
import java.util.ArrayList;
import java.util.List;

/** When Catwalk's commands ran, so that a hitch of our making is not laid at the game's door. */
public final class OwnWork {
  private final Recent<Run> runs = new Recent<>(256);

  private static final class Run {
    final String command;
    final long startNanos = System.nanoTime();
    volatile long endNanos;
    volatile boolean over;

    Run(String command) {
      this.command = command;
    }
  }

  /** The same command, with each run noted. */
  public Command noted(Command command) {
    return new Command(
        command.usage(),
        arguments -> {
          Run run = new Run(command.usage().name());
          runs.add(run);
          try {
            return command.action().apply(arguments);
          } finally {
            run.endNanos = System.nanoTime();
            run.over = true;
          }
        });
  }

  /** The commands that ran for at least a third of the span. */
  List<String> during(long from, long to) {
    List<String> commands = new ArrayList<>();
    for (Run run : runs.all()) {
      long end = run.over ? Math.min(run.endNanos - from, to - from) : to - from;
      long shared = end - Math.max(run.startNanos - from, 0);
      if (3 * shared >= to - from && !commands.contains(run.command)) {
        commands.add(run.command);
      }
    }
    return commands;
  }
}
