package dev.catwalk.runtime.report;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import java.util.List;

/** The {@code bugit} commands. */
public final class ReportCommands {
  public static final String ON_CRASH = "bugit oncrash";

  private ReportCommands() {}

  public static List<Command> of(BugReports reports, CrashReports crashes) {
    return List.of(
        new Command(
            new Usage(
                "bugit",
                "[NOTE...]",
                "Write one HTML page with the screenshot, frames, objects, leaks and log, and answer with its path.",
                "bugit the door does not open"),
            arguments -> reports.write(String.join(" ", arguments.values())).toString()),
        new Command(
            new Usage(
                ON_CRASH,
                "[off]",
                "Write a report at an uncaught exception, before the game's own handler runs."),
            arguments -> arguments.has("off") ? crashes.switchOff() : crashes.switchOn()));
  }
}
