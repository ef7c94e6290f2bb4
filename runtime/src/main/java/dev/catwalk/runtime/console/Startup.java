package dev.catwalk.runtime.console;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Resources;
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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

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
  private final Set<String> valuesRead = new HashSet<>();

  private record Line(String place, String command) {}

  public Startup(Rules rules, Log log, LogControl levels, Health health) {
    this.rules = rules;
    this.log = log;
    this.levels = levels;
    this.health = health;
  }

  /** Levels and rules hold when this returns. Other commands wait for {@link #runTheRest}. */
  public void apply(IniFile engine, List<String> commands) {
    List<Line> lines = new ArrayList<>();
    for (IniEntry entry : ruleLines(engine.entries())) {
      lines.add(new Line(entry.place(), commandOf(entry)));
    }
    for (String command : commands) {
      lines.add(new Line("exec=" + command, command));
    }
    // The JSON log is switched first, so that it has the first line.
    List<Line> rest = new ArrayList<>();
    for (Line line : lines) {
      if (switchesJson(wordsOf(line.command))) {
        run(line);
      } else {
        rest.add(line);
      }
    }
    log.say(Verbosity.LOG, "Catwalk " + Resources.version() + " started.");
    for (String problem : engine.problems()) {
      health.report(problem);
    }
    for (IniEntry entry : engine.entries()) {
      valuesRead.add(entry.value());
    }
    applyLevels(engine.entries(), log.categories());
    for (Line line : rest) {
      run(line);
    }
    log.categories().markStart();
  }

  /** Takes a command out of those that wait, and says whether it was among them. */
  public boolean take(String command) {
    return later.removeIf(line -> line.command.strip().equalsIgnoreCase(command));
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
  void applyLevels(List<IniEntry> entries, Categories categories) {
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
        categories.set(entry.key(), unquoted(entry.value()));
      } catch (IllegalArgumentException e) {
        health.report(entry.place(), e);
      }
    }
  }

  private void run(Line line) {
    try {
      List<Word> words = Word.split(line.command);
      String name = words.isEmpty() ? "" : words.get(0).toString().toLowerCase(Locale.ROOT);
      String rest = Word.afterFirst(line.command);
      if (rules.kindNames().contains(name)) {
        rules.add(name, rest);
      } else if (switchesJson(words)) {
        levels.json(words.get(2).value());
      } else if (setsLevels(words)) {
        levels.setAtStart(rest);
      } else {
        later.add(line);
      }
    } catch (RuntimeException e) {
      health.report(line.place, e);
    }
  }

  boolean hasRead(IniEntry entry) {
    return valuesRead.contains(entry.value());
  }

  boolean setsRuleOrLevel(IniEntry entry) {
    List<Word> words = wordsOf(commandOf(entry));
    String name = words.isEmpty() ? "" : words.get(0).value().toLowerCase(Locale.ROOT);
    return rules.kindNames().contains(name) || setsLevels(words);
  }

  static String commandOf(IniEntry entry) {
    String value = unquoted(entry.value());
    return entry.key().equalsIgnoreCase(EXEC) ? value : entry.key() + " " + value;
  }

  /** None if a quote is not closed. */
  private static List<Word> wordsOf(String text) {
    try {
      return Word.split(text);
    } catch (IllegalArgumentException unbalanced) {
      return List.of();
    }
  }

  private static boolean switchesJson(List<Word> words) {
    return words.size() == 3
        && words.get(0).value().equalsIgnoreCase("log")
        && words.get(1).value().equalsIgnoreCase("json");
  }

  private static boolean setsLevels(List<Word> words) {
    return words.size() > 2
        && words.get(0).value().equalsIgnoreCase("log")
        && !List.of("list", "tail", "json").contains(words.get(1).value().toLowerCase(Locale.ROOT));
  }

  /** A value that is quoted as a whole loses those quotes. */
  static String unquoted(String value) {
    if (!value.startsWith("\"") || !value.endsWith("\"") || value.length() < 2) {
      return value;
    }
    List<Word> words = wordsOf(value);
    return words.size() == 1 ? words.get(0).value() : value;
  }
}
