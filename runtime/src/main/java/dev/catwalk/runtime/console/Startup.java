package dev.catwalk.runtime.console;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.command.Word;
import dev.catwalk.runtime.ini.IniEntry;
import dev.catwalk.runtime.ini.IniFile;
import dev.catwalk.runtime.ini.IniLists;
import dev.catwalk.runtime.log.Categories;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.LogControl;
import dev.catwalk.runtime.rule.Rules;
import dev.catwalk.runtime.text.Typos;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Applies the Engine ini files and the {@code exec=} options. A bad line costs only itself. */
public final class Startup {
  static final String RULES_SECTION = "Catwalk";
  static final String LEVELS_SECTION = "Core.Log";
  static final String EXEC = "exec";

  private final Rules rules;
  private final Log log;
  private final LogControl levels;
  private final Health health;
  private final List<Line> later = new ArrayList<>();

  private record Line(String place, String command) {}

  public Startup(Rules rules, Log log, LogControl levels, Health health) {
    this.rules = rules;
    this.log = log;
    this.levels = levels;
    this.health = health;
  }

  /** Levels and rules hold when this returns. Other commands wait for {@link #runTheRest}. */
  public void apply(IniFile engine, List<String> commands) {
    for (String problem : engine.problems()) {
      health.report(problem);
    }
    applyLevels(engine.entries());
    for (IniEntry entry : ruleLines(engine.entries())) {
      boolean isExec = entry.key().equalsIgnoreCase(EXEC);
      String value = unquoted(entry.value());
      run(new Line(entry.place(), isExec ? value : entry.key() + " " + value));
    }
    for (String command : commands) {
      run(new Line("exec=" + command, command));
    }
    log.categories().markStart();
  }

  public boolean hasMore() {
    return !later.isEmpty();
  }

  /** For a thread of ours: these may wait for a frame, which the game must be free to draw. */
  public void runTheRest(Console console) {
    for (Line line : later) {
      try {
        log.say(Verbosity.LOG, line.command + "\n" + console.execute(line.command));
      } catch (RuntimeException e) {
        health.report(line.place, e);
      }
    }
  }

  /** The lines in force after all layers, each key's together, in the order of the rule kinds. */
  List<IniEntry> ruleLines(List<IniEntry> entries) {
    Map<String, List<IniEntry>> byKey = new LinkedHashMap<>();
    for (String kind : rules.kindNames()) {
      byKey.put(kind, new ArrayList<>());
    }
    byKey.put(EXEC, new ArrayList<>());
    for (IniEntry entry : entries) {
      List<IniEntry> lines = byKey.get(entry.key().toLowerCase(Locale.ROOT));
      boolean isOurs = entry.section().equalsIgnoreCase(RULES_SECTION);
      if (isOurs && lines != null) {
        lines.add(entry);
      } else if (isOurs) {
        health.report(entry.place(), Typos.unknown("key", entry.key(), byKey.keySet()));
      } else if (!entry.section().equalsIgnoreCase(LEVELS_SECTION)) {
        String hint = Typos.hint(entry.section(), List.of(RULES_SECTION, LEVELS_SECTION));
        if (!hint.isEmpty()) {
          health.report(entry.place() + ": Unknown section '" + entry.section() + "'." + hint);
        }
      }
    }
    List<IniEntry> inForce = new ArrayList<>();
    for (List<IniEntry> lines : byKey.values()) {
      inForce.addAll(IniLists.resolve(lines));
    }
    return inForce;
  }

  /** Within a file, a category's own line beats the global one wherever that stands. */
  private void applyLevels(List<IniEntry> entries) {
    List<IniEntry> ordered = new ArrayList<>();
    int fileStart = 0;
    for (IniEntry entry : entries) {
      if (entry.section().equalsIgnoreCase(LEVELS_SECTION)) {
        if (!ordered.isEmpty()
            && !ordered.get(ordered.size() - 1).source().equals(entry.source())) {
          fileStart = ordered.size();
        }
        ordered.add(Categories.isGlobal(entry.key()) ? fileStart : ordered.size(), entry);
      }
    }
    for (IniEntry entry : ordered) {
      try {
        log.categories().set(entry.key(), unquoted(entry.value()));
      } catch (IllegalArgumentException e) {
        health.report(entry.place(), e);
      }
    }
  }

  private void run(Line line) {
    try {
      List<Word> words = Word.split(line.command);
      String name = words.isEmpty() ? "" : words.get(0).toString().toLowerCase(Locale.ROOT);
      String rest =
          line.command.strip().substring(Math.min(name.length(), line.command.strip().length()));
      if (rules.kindNames().contains(name)) {
        rules.add(name, rest);
      } else if (name.equals("log") && setsLevels(words)) {
        levels.setAtStart(rest);
      } else {
        later.add(line);
      }
    } catch (RuntimeException e) {
      health.report(line.place, e);
    }
  }

  private static boolean setsLevels(List<Word> words) {
    return words.size() > 2
        && !List.of("list", "tail").contains(words.get(1).value().toLowerCase(Locale.ROOT));
  }

  /** A value that is quoted as a whole loses those quotes. */
  private static String unquoted(String value) {
    if (!value.startsWith("\"") || !value.endsWith("\"") || value.length() < 2) {
      return value;
    }
    try {
      List<Word> words = Word.split(value);
      return words.size() == 1 ? words.get(0).value() : value;
    } catch (IllegalArgumentException unbalanced) {
      return value;
    }
  }
}
