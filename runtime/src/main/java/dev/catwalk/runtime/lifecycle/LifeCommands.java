package dev.catwalk.runtime.lifecycle;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import java.util.List;

/** The {@code life} commands and {@code stat ticks}. */
public final class LifeCommands {
  private LifeCommands() {}

  public static List<Command> of(LifeQueries queries, Violations violations, TickStats ticks) {
    return List.of(
        new Command(
            new Usage(
                "life",
                "OBJECT",
                "Show one object's history. It may have been collected lately.",
                "life Enemy_3"),
            arguments -> queries.history(arguments.value(0))),
        new Command(
            new Usage(
                "life order", "[class=CLASS] [inside=OBJECT] [all]",
                "Show recent lifecycle calls as they nested, with the lines logged inside them.",
                    "life order class=Hero"),
            arguments ->
                queries.order(
                    arguments.option("class"), arguments.option("inside"), arguments.has("all"))),
        new Command(
            new Usage(
                "life check",
                "",
                "List the lifecycle faults so far, such as a missing super call."),
            arguments -> violations.describe()),
        new Command(
            new Usage("stat ticks", "[reset]", "Show the number and cost of ticks by class."),
            arguments -> arguments.has("reset") ? ticks.reset() : ticks.describe()));
  }
}
