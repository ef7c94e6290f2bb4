package dev.catwalk.runtime.log;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.command.Word;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a user can ask of the log. */
public final class LogControl {
  private final Log log;
  private final LogFile file;
  private final Categories categories;

  public LogControl(Log log, LogFile file) {
    this.log = log;
    this.file = file;
    this.categories = log.categories();
  }

  public Path file() {
    return file.path();
  }

  /** The categories whose names contain the text. */
  public String list(String text) {
    Table table = new Table("Category", "Level", "Default", "Ceiling", "Lines");
    String wanted = text.toLowerCase(Locale.ROOT);
    log.flush();
    for (Category category : categories.all()) {
      if (category.name().toLowerCase(Locale.ROOT).contains(wanted)) {
        String level = category.level() + (category.breaks() ? ", break" : "");
        table.add(
            category.name(), level, category.defaultLevel(), category.ceiling(), category.lines());
      }
    }
    categories
        .settings()
        .forEach(
            (name, level) -> {
              boolean waits = categories.find(name) == null && !Categories.isGlobal(name);
              if (waits && name.toLowerCase(Locale.ROOT).contains(wanted)) {
                table.add(name, level + " (waits for its category)", "", "", 0);
              }
            });
    return table.toString();
  }

  public String describe(String name) {
    Category category = categories.require(name);
    boolean capped = category.level() == category.ceiling();
    return Escapes.oneLine(category.name())
        + ": "
        + category.level()
        + (capped && category.ceiling() != Verbosity.VERY_VERBOSE ? " (its ceiling)" : "")
        + (category.breaks() ? ", break" : "");
  }

  /** Takes {@code CATEGORY LEVEL[, CATEGORY LEVEL]}. One bad pair, and none is applied. */
  public String set(String pairs) {
    List<String[]> settings = parsePairs(pairs);
    settings.forEach(pair -> categories.check(pair[0], pair[1]));
    StringJoiner answer = new StringJoiner("\n");
    settings.forEach(pair -> answer.add(apply(pair[0], pair[1])));
    return answer.toString();
  }

  public String set(String category, String level) {
    categories.check(category, level);
    return apply(category, level);
  }

  /** At the start few categories exist, so no name is taken for a typo. */
  public void setAtStart(String pairs) {
    for (String[] pair : parsePairs(pairs)) {
      categories.set(pair[0], pair[1]);
    }
  }

  public String reset() {
    categories.reset();
    return "Levels are back to what the game started with.";
  }

  public List<String> tail(int count, @Nullable String category) {
    if (count < 1 || count > LogTail.MAX_LINES) {
      throw new IllegalArgumentException(
          "Ask for 1 to " + LogTail.MAX_LINES + " lines. The whole log is " + file());
    }
    Category wanted = category == null ? null : categories.require(category);
    log.flush();
    return LogTail.read(file(), count, wanted);
  }

  private String apply(String name, String level) {
    categories.set(name, level);
    if (Categories.isGlobal(name)) {
      return list("");
    }
    return categories.find(name) == null
        ? "There is no category " + name + " yet. The level waits for it."
        : describe(name);
  }

  private static List<String[]> parsePairs(String pairs) {
    List<String[]> settings = new ArrayList<>();
    for (String pair : pairs.split(",", -1)) {
      List<String> words = new ArrayList<>();
      for (Word word : Word.split(pair)) {
        if (word.key() != null) {
          words.add(word.key());
        }
        words.add(word.value());
      }
      if (words.size() != 2) {
        throw new IllegalArgumentException(
            "'" + pair.strip() + "' is not a category and a level, such as: LogAI Verbose");
      }
      settings.add(words.toArray(new String[0]));
    }
    return settings;
  }
}
