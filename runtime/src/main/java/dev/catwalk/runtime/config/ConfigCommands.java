package dev.catwalk.runtime.config;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import java.util.List;

/** The {@code config} commands. */
public final class ConfigCommands {
  private ConfigCommands() {}

  public static List<Command> of(Config config, Tuning tuning) {
    return List.of(
        new Command(
            new Usage(
                "config explain",
                "CLASS FIELD",
                "Show a default, and each file and line behind it.",
                "config explain Enemy speed"),
            arguments -> tuning.explain(arguments.value(0), arguments.value(1))),
        new Command(
            new Usage(
                "config reload",
                "",
                "Reread the ini files, and list their problems. Saving one does so too."),
            arguments -> config.reload()),
        new Command(
            new Usage(
                "config save", "", "Keep the defaults that `set` has changed, in Saved/Config."),
            arguments -> tuning.save()));
  }
}
