package dev.catwalk.runtime.console;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.text.Table;
import dev.catwalk.runtime.text.Typos;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Explains the commands from their usages. */
final class Help {
  private final Collection<Command> commands;

  Help(Collection<Command> commands) {
    this.commands = commands;
  }

  String about(String topic) {
    if (topic.isEmpty()) {
      Table table = new Table("Command", "What it does");
      for (Command command : commands) {
        table.add(command.usage().name(), command.usage().summary().split("(?<=\\.) ", 2)[0]);
      }
      return table + "\nFor options and examples: help COMMAND";
    }
    List<Usage> family = family(topic);
    if (family.isEmpty()) {
      throw unknown(topic);
    }
    StringJoiner text = new StringJoiner("\n\n");
    for (Usage usage : family) {
      StringBuilder entry = new StringBuilder(usage.line()).append("\n  ").append(usage.summary());
      usage.examples().forEach(example -> entry.append("\n    > ").append(example));
      text.add(entry);
    }
    return text.toString();
  }

  /** Suggests among the commands that share the first word, or else among the first words. */
  IllegalArgumentException unknown(String typed) {
    String first = typed.split(" ", -1)[0];
    List<String> siblings = family(first).stream().map(Usage::name).toList();
    if (!siblings.isEmpty()) {
      String hint = typed.equals(first) ? "" : Typos.hint(typed, siblings);
      return new IllegalArgumentException(
          "Unknown command '"
              + typed
              + "'."
              + (hint.isEmpty() ? " Choose from: " + String.join(", ", siblings) + "." : hint));
    }
    List<String> firstWords =
        commands.stream().map(c -> c.usage().name().split(" ", -1)[0]).toList();
    return new IllegalArgumentException(
        (typed.isEmpty() ? "No command given." : "Unknown command '" + first + "'.")
            + Typos.hint(first, firstWords)
            + " For the list: help");
  }

  private List<Usage> family(String topic) {
    String start = topic.toLowerCase(Locale.ROOT) + " ";
    return commands.stream()
        .map(Command::usage)
        .filter(usage -> (usage.name().toLowerCase(Locale.ROOT) + " ").startsWith(start))
        .toList();
  }
}
