package dev.catwalk.runtime.log;

import static java.util.Objects.requireNonNullElse;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.command.Word;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.text.Table;
import dev.catwalk.runtime.text.Typos;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** What a user can ask of the log. */
public final class LogControl implements AutoCloseable {
  private final Log log;
  private final LogFile file;
  private final Categories categories;
  private final Health health;
  private final List<OutsideLevels> outside = new CopyOnWriteArrayList<>();
  private @Nullable JsonLines json;

  public LogControl(Log log, LogFile file, Health health) {
    this.health = health;
    this.log = log;
    this.file = file;
    this.categories = log.categories();
  }

  public void include(OutsideLevels levels) {
    outside.add(levels);
  }

  public Path file() {
    return file.path();
  }

  /** The categories whose names contain the text. */
  public String list(String text) {
    Table table = new Table("Category", "Level", "Default", "Ceiling", "Lines");
    String wanted = text.toLowerCase(Locale.ROOT);
    discover(text);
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
              boolean waits =
                  categories.find(name) == null
                      && !Categories.isGlobal(name)
                      && loggersUnder(name) == 0;
              if (waits && name.toLowerCase(Locale.ROOT).contains(wanted)) {
                table.add(name, level + " (waits for its category)", "", "", 0);
              }
            });
    return table.toString();
  }

  public String describe(String name) {
    discover(name);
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
    settings.forEach(pair -> discover(pair[0]));
    settings.forEach(pair -> categories.check(pair[0], pair[1]));
    StringJoiner answer = new StringJoiner("\n");
    settings.forEach(pair -> answer.add(apply(pair[0], pair[1])));
    return answer.toString();
  }

  public String set(String category, String level) {
    discover(category);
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
    outside.forEach(OutsideLevels::apply);
    return "Levels are back to what the game started with.";
  }

  public List<String> tail(int count, @Nullable String category) {
    if (count < 1 || count > LogTail.MAX_LINES) {
      throw new IllegalArgumentException(
          "Ask for 1 to " + LogTail.MAX_LINES + " lines. The whole log is " + file());
    }
    Category wanted = prepareToRead(category);
    return new LogTail(file(), wanted).last(count).lines();
  }

  /** See {@link LogFollowing}. */
  public String follow(long from, int count, @Nullable String category) {
    Category wanted = prepareToRead(category);
    return LogFollowing.read(file(), from, count, wanted);
  }

  /** Switches the JSON Lines copy of the log on or off. Within one run it goes on in one file. */
  public synchronized String json(String onOrOff) {
    if (onOrOff.equalsIgnoreCase("off")) {
      log.flush();
      if (json != null) {
        log.removeListener(json);
      }
      return "JSON Lines output is off.";
    } else if (!onOrOff.equalsIgnoreCase("on")) {
      throw new IllegalArgumentException("Say: log json on, or: log json off");
    }
    try {
      if (json == null) {
        json = new JsonLines(file.folder(), health);
      }
    } catch (IOException e) {
      throw new IllegalStateException(
          "Cannot write to " + file.folder() + " (" + e + "). Choose another home=.", e);
    }
    log.addListener(json);
    return "Each line now also goes to " + json.path();
  }

  /** Call it after the log has been closed. */
  @Override
  public synchronized void close() {
    if (json != null) {
      json.close();
    }
  }

  private @Nullable Category prepareToRead(@Nullable String category) {
    discover(requireNonNullElse(category, ""));
    Category wanted = category == null ? null : categories.require(category);
    log.flush();
    if (file.isFailing()) {
      throw new IllegalStateException(
          "The latest lines could not be written to " + file() + ". See: status");
    }
    return wanted;
  }

  private void discover(String text) {
    outside.forEach(levels -> levels.discover(text));
  }

  private long loggersUnder(String name) {
    String prefix = name.equalsIgnoreCase(LoggerNames.ROOT) ? "" : name + ".";
    return categories.all().stream()
        .filter(Category::isGameLogger)
        .filter(logger -> logger.name().regionMatches(true, 0, prefix, 0, prefix.length()))
        .count();
  }

  private String apply(String name, String level) {
    categories.set(name, level);
    outside.forEach(OutsideLevels::apply);
    if (Categories.isGlobal(name)) {
      String note = "\nThe game's own loggers keep their levels. To set them all: log root LEVEL";
      return list("") + (loggersUnder(LoggerNames.ROOT) == 0 ? "" : note);
    } else if (categories.find(name) != null) {
      return describe(name);
    }
    long under = loggersUnder(name);
    return under > 0
        ? "Set " + Plural.of(under, "logger") + " under " + name + ", and those to come."
        : "There is no category "
            + name
            + " yet. The level waits for it."
            + Typos.hint(
                name,
                categories.all().stream()
                    .map(Category::name)
                    .filter(LoggerNames::isInTree)
                    .toList());
  }

  /** A comma in quotes belongs to a name. */
  private static List<String> splitAtCommas(String text) {
    List<String> parts = new ArrayList<>();
    boolean quoted = false;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      quoted ^= c == '"';
      if (quoted && c == '\\') {
        i++;
      } else if (!quoted && c == ',') {
        parts.add(text.substring(start, i));
        start = i + 1;
      }
    }
    parts.add(text.substring(start));
    return parts;
  }

  private static List<String[]> parsePairs(String pairs) {
    List<String[]> settings = new ArrayList<>();
    for (String pair : splitAtCommas(pairs)) {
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
