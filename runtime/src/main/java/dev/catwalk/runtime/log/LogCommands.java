package dev.catwalk.runtime.log;

import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import java.util.List;

/** The {@code log} commands. */
public final class LogCommands {
  public static final int DEFAULT_TAIL = 20;

  private LogCommands() {}

  public static List<Command> of(LogControl log) {
    return List.of(
        new Command(
            new Usage(
                "log",
                "[CATEGORY] [LEVEL...]",
                "Show or set a category's level, or with `global` all of them. Levels: NoLogging,"
                    + " Fatal, Error, Warning, Display, Log, Verbose, VeryVerbose; also off, on,"
                    + " all, default, only and break.",
                "log LogAI Verbose",
                "log LogAI Verbose, LogLifecycle off",
                "log global Warning"),
            arguments ->
                switch (arguments.values().size()) {
                  case 0 -> log.list("");
                  case 1 -> log.describe(arguments.value(0));
                  default -> log.set(arguments.toString());
                }),
        new Command(
            new Usage("log list", "[TEXT]", "List the categories and their levels.", "log list ai"),
            arguments -> log.list(String.join("", arguments.values()))),
        new Command(
            new Usage(
                "log tail",
                "[N] [CATEGORY] [-f] [from=POSITION]",
                "Show recent lines. With -f, the client goes on until Ctrl-C; in JMX, the last line is the command that gets the next ones.",
                "log tail 50 LogAI",
                "log tail -f"),
            arguments -> tail(log, arguments)),
        new Command(
            new Usage(
                "log json",
                "ON|OFF",
                "Also write each line to Game.jsonl, for log collectors.",
                "log json on"),
            arguments -> log.json(arguments.value(0))),
        new Command(
            new Usage("log reset", "", "Return to the levels that the game started with."),
            arguments -> log.reset()));
  }

  private static String tail(LogControl log, Arguments arguments) {
    int count = DEFAULT_TAIL;
    String category = null;
    for (String value : arguments.values()) {
      if (value.matches("-?\\d+")) {
        count = Arguments.wholeNumber("N", value, 1, LogTail.MAX_LINES);
      } else {
        category = value;
      }
    }
    if (arguments.has("-f") || arguments.option("from") != null) {
      return log.follow(arguments.option("from", -1, 0, Integer.MAX_VALUE), count, category);
    }
    List<String> lines = log.tail(count, category);
    return lines.isEmpty() ? "No lines yet." : String.join("\n", lines);
  }
}
