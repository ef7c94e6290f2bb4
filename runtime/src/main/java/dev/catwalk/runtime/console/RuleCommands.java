package dev.catwalk.runtime.console;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.rule.RuleKind;
import dev.catwalk.runtime.rule.Rules;
import java.util.ArrayList;
import java.util.List;

/** A command that gives and one that undoes each kind of rule. */
public final class RuleCommands {
  private RuleCommands() {}

  public static List<Command> of(Rules rules) {
    List<Command> commands = new ArrayList<>();
    for (RuleKind kind : rules.kinds()) {
      Usage usage = kind.usage();
      String name = usage.name();
      commands.add(new Command(usage, arguments -> rules.add(name, arguments).answer()));
      commands.add(
          new Command(
              new Usage(
                  "un" + name,
                  "TARGET",
                  "Undo the " + name + " rule with this target, or `all`.",
                  "un" + name + " all"),
              arguments -> rules.remove(name, arguments.value(0))));
    }
    commands.add(
        new Command(
            new Usage("rules", "", "List the rules, with what each wove or failed to."),
            arguments -> rules.describe()));
    return commands;
  }
}
