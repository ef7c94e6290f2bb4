package dev.catwalk.jmx;

import dev.catwalk.runtime.log.Category;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.LogCommands;
import dev.catwalk.runtime.log.LogControl;

/** The Log MBean, and one for each category. */
final class LogBeans {
  private static final String LEVELS =
      "One of NoLogging, Fatal, Error, Warning, Display, Log, Verbose and VeryVerbose.";

  private LogBeans() {}

  static Bean log(Log log, LogControl control) {
    return new Bean("The log file and the levels of its categories.")
        .attribute("File", String.class, "The log's path.", () -> control.file().toString())
        .attribute("LinesWritten", long.class, "Lines in the file so far.", log::linesWritten)
        .attribute("LinesDropped", long.class, "Lines lost to a stalled disk.", log::linesDropped)
        .operation(
            "setVerbosity",
            String.class,
            "Set a category's level.",
            given -> control.set(given.required(0), given.required(1)),
            Bean.text("category", "A name from the list, such as LogLifecycle, or: global"),
            Bean.text("verbosity", LEVELS))
        .operation(
            "list",
            String[].class,
            "List the categories and their levels.",
            given -> Bean.lines(control.list(given.orEmpty(0))),
            Bean.text("text", "Optional: part of a name."))
        .operation(
            "tail",
            String[].class,
            "Show recent lines.",
            given ->
                control
                    .tail(given.number(0, LogCommands.DEFAULT_TAIL), given.optional(1))
                    .toArray(String[]::new),
            Bean.number("lines", "How many. 0 means " + LogCommands.DEFAULT_TAIL + "."),
            Bean.text("category", "Optional: only this category's lines."))
        .operation(
            "reset",
            String.class,
            "Return to the levels that the game started with.",
            given -> control.reset());
  }

  static Bean category(Category category, LogControl control) {
    return new Bean("One log category.")
        .attribute(
            "Verbosity",
            String.class,
            LEVELS,
            () -> category.level().toString(),
            level -> control.set(category.name(), level.toString().strip()))
        .attribute(
            "Ceiling", String.class, "Its highest level.", () -> category.ceiling().toString())
        .attribute("Lines", long.class, "Its lines so far.", category::lines);
  }
}
