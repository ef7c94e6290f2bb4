package dev.catwalk.runtime.console;

import static dev.catwalk.runtime.console.Startup.EXEC;
import static dev.catwalk.runtime.console.Startup.LEVELS_SECTION;
import static dev.catwalk.runtime.console.Startup.RULES_SECTION;

import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.command.Word;
import dev.catwalk.runtime.ini.IniEditor;
import dev.catwalk.runtime.ini.IniEntry;
import dev.catwalk.runtime.ini.IniEntry.Operation;
import dev.catwalk.runtime.ini.IniFile;
import dev.catwalk.runtime.ini.IniLayers;
import dev.catwalk.runtime.log.Categories;
import dev.catwalk.runtime.rule.RuleKind;
import dev.catwalk.runtime.rule.Rules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code rules save}: writes how the live rules and levels differ from those in Config. */
public final class RuleSaver {
  private static final String GLOBAL = "global";

  private final Startup startup;
  private final Rules rules;
  private final Categories categories;
  private final List<Path> files;

  public RuleSaver(Startup startup, Rules rules, Categories categories, IniLayers layers) {
    this.startup = startup;
    this.rules = rules;
    this.categories = categories;
    this.files = layers.files("Engine");
  }

  public Command command() {
    return new Command(
        new Usage("rules save", "", "Keep the live rules and log levels for the next run."),
        arguments -> save());
  }

  private synchronized String save() {
    Path saved = files.get(files.size() - 1);
    List<IniEntry> weaker = new ArrayList<>();
    for (Path file : files.subList(0, files.size() - 1)) {
      weaker.addAll(IniFile.read(file).entries());
    }
    IniEditor editor = new IniEditor(saved);
    addRules(editor, startup.ruleLines(weaker));
    addLevels(editor, weaker);
    editor.save(this::owns);
    return "Saved the rules and levels to " + saved;
  }

  private void addRules(IniEditor editor, List<IniEntry> weaker) {
    List<Rules.Given> live =
        rules.all().stream().filter(rule -> rule.origin() == Rules.Origin.USER).toList();
    List<Rules.Given> unsaved = new ArrayList<>(live);
    for (IniEntry line : weaker) {
      String command = Startup.commandOf(line);
      // A line that was written after the start is not one that the user has undone.
      if (owns(line) && startup.hasRead(line) && !isInForce(command, live)) {
        editor.add(RULES_SECTION, Operation.REMOVE, line.key(), line.value());
      } else if (!line.key().equalsIgnoreCase(EXEC)) {
        unsaved.removeIf(rule -> isInForce(command, List.of(rule)));
      }
    }
    for (Rules.Given rule : unsaved) {
      String key = Character.toUpperCase(rule.kind().charAt(0)) + rule.kind().substring(1);
      editor.add(
          RULES_SECTION, Operation.ADD_IF_ABSENT, key, valueFor(rule.arguments().toString()));
    }
  }

  private void addLevels(IniEditor editor, List<IniEntry> weaker) {
    Map<String, String> live = categories.settings();
    Categories next = new Categories();
    startup.applyLevels(weaker, next);
    String global = live.get(GLOBAL);
    if (global != null && !global.equals(next.settings().get(GLOBAL))) {
      editor.add(LEVELS_SECTION, Operation.SET, GLOBAL, global);
      next.set(GLOBAL, global);
    }
    Map<String, String> inherited = next.settings();
    for (String name : inherited.keySet()) {
      if (global != null && categories.followsGlobal(name)) {
        live.putIfAbsent(name, global);
      }
    }
    live.entrySet().removeIf(level -> level.getValue().equals(inherited.get(level.getKey())));
    live.forEach(
        (name, level) -> {
          if (IniEditor.canHold(name, level)) {
            editor.add(LEVELS_SECTION, Operation.SET, name, level);
          } else {
            String command = "log " + new Word(null, name) + " " + level;
            editor.add(RULES_SECTION, Operation.ADD_IF_ABSENT, "Exec", valueFor(command));
          }
        });
  }

  /** An Exec line that sets levels never is: it would beat the saved ones, which replace it. */
  private boolean isInForce(String command, List<Rules.Given> live) {
    List<Word> words = Word.split(command);
    for (RuleKind kind : rules.kinds()) {
      String name = kind.usage().name();
      if (name.equalsIgnoreCase(words.get(0).value())) {
        try {
          Arguments given = kind.usage().parse(Word.afterFirst(command));
          return live.stream()
              .anyMatch(rule -> rule.kind().equals(name) && isSame(rule.arguments(), given));
        } catch (IllegalArgumentException reportedAtTheStart) {
          return false;
        }
      }
    }
    return false;
  }

  private static boolean isSame(Arguments a, Arguments b) {
    return a.values().equals(b.values())
        && a.options().equals(b.options())
        && a.flags().equals(b.flags());
  }

  private boolean owns(IniEntry entry) {
    return entry.section().equalsIgnoreCase(LEVELS_SECTION)
        || (entry.section().equalsIgnoreCase(RULES_SECTION) && startup.setsRuleOrLevel(entry));
  }

  /** Quoted as a whole where the ini syntax would take part of it for a comment or a mark. */
  private static String valueFor(String text) {
    boolean plain = IniEditor.canHold("Key", text) && Startup.unquoted(text).equals(text);
    return plain ? text : Word.quoted(text);
  }
}
