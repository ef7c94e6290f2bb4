package dev.catwalk.runtime.console;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Plural;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;

/** The answer to {@code status}: one line for each part, then the problems. */
public final class Status {
  private final Map<String, Supplier<String>> parts =
      Collections.synchronizedMap(new LinkedHashMap<>());
  private final Health health;

  public Status(Health health) {
    this.health = health;
  }

  public void add(String label, Supplier<String> state) {
    parts.put(label, state);
  }

  public Command command() {
    return new Command(
        new Usage("status", "", "Show the engine, the frame source and any problems."),
        arguments -> describe());
  }

  public String describe() {
    StringJoiner lines = new StringJoiner("\n");
    parts.forEach((label, state) -> lines.add(line(label, state.get())));
    List<String> problems = health.problems();
    lines.add(line("Health", problems.isEmpty() ? "ok" : Plural.of(problems.size(), "problem")));
    problems.forEach(problem -> lines.add("  " + Escapes.oneLine(problem)));
    return lines.toString();
  }

  private static String line(String label, String state) {
    return label + ": " + " ".repeat(Math.max(0, 8 - label.length())) + Escapes.oneLine(state);
  }
}
