package dev.catwalk.runtime.log;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.text.Typos;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All log categories, and the settings that decide their levels. Names ignore case. */
public final class Categories {
  public static final List<String> WORDS = List.of("off", "on", "default", "only", "break");

  private final Map<String, Category> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Category> byId = new ArrayList<>();
  private final Set<String> breaking = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Consumer<Category>> listeners = new ArrayList<>();
  private volatile LevelSettings settings = new LevelSettings();
  private LevelSettings atStart = new LevelSettings();

  /** Finds the category, or makes it with the default level Log. */
  public synchronized Category named(String name) {
    Category category = byName.get(name);
    if (category == null) {
      return add(name, false, Verbosity.LOG);
    } else if (category.isGameLogger()) {
      category.setGameLogger(false);
      category.setDefault(Verbosity.LOG);
      refresh(category);
    }
    return category;
  }

  /** For a logger of the game's. A category of Catwalk's with that name keeps its own level. */
  public synchronized Category ofGameLogger(String name, Verbosity gameLevel) {
    Category category = byName.get(name);
    if (category == null) {
      return add(name, true, gameLevel);
    } else if (category.isGameLogger()) {
      category.setDefault(gameLevel);
      refresh(category);
    }
    return category;
  }

  /** The level that the user wants a logger of the game's to have, if any. It takes no lock. */
  public @Nullable Verbosity askedOfLogger(String name) {
    return settings.ofLogger(name);
  }

  /** The game's loggers do not, whether they exist yet or are only named like one. */
  public synchronized boolean followsGlobal(String name) {
    Category category = byName.get(name);
    return category == null ? !LoggerNames.isInTree(name) : !category.isGameLogger();
  }

  /** For a category that code declares. */
  public synchronized Category declare(String name, Verbosity defaultLevel, Verbosity ceiling) {
    Category category = named(name);
    category.setDefault(defaultLevel);
    if (!category.ceilings.contains(ceiling)) {
      category.ceilings.add(ceiling);
    }
    refresh(category);
    return category;
  }

  /** Holds the category under a ceiling until the result is run. */
  public synchronized Runnable limit(Category category, Verbosity ceiling) {
    category.ceilings.add(ceiling);
    refresh(category);
    return () -> {
      synchronized (this) {
        category.ceilings.remove(ceiling);
        refresh(category);
      }
    };
  }

  public synchronized @Nullable Category find(String name) {
    return byName.get(name);
  }

  public synchronized Category require(String name) {
    Category category = byName.get(name);
    if (category == null) {
      throw Typos.unknown("log category", name, byName.keySet());
    }
    return category;
  }

  /** In alphabetical order. */
  public synchronized List<Category> all() {
    return List.copyOf(byName.values());
  }

  /** The listener hears of the categories so far too. It runs under this lock: keep it short. */
  public synchronized void onNew(Consumer<Category> listener) {
    listeners.add(listener);
    List.copyOf(byId).forEach(listener);
  }

  /** Refuses what {@link #set} would refuse, and a name that is probably a typo. */
  public synchronized void check(String name, String level) {
    if (!WORDS.contains(level.toLowerCase(Locale.ROOT))) {
      Levels.parse(level, WORDS);
    }
    if (!isGlobal(name) && !byName.containsKey(name) && !LoggerNames.isInTree(name)) {
      List<String> known = new ArrayList<>(byName.keySet());
      known.add(LevelSettings.GLOBAL);
      String nearest = Typos.nearest(name, known);
      // Short names such as LogAI and LogUI are near each other without being typos.
      if (nearest != null && Typos.nearest(stem(name), List.of(stem(nearest))) != null) {
        if (stem(name).length() > 3) {
          throw Typos.unknown("log category", name, List.of(nearest));
        }
      }
    }
  }

  /** Sets a level or one of the other words. A category that does not exist yet gets it later. */
  public synchronized void set(String name, String level) {
    Category category = byName.get(name);
    switch (level.toLowerCase(Locale.ROOT)) {
      case "off" -> put(name, Verbosity.NO_LOGGING);
      case "default" -> put(name, null);
      case "on" -> switchOn(name, category);
      case "only" -> {
        put(LevelSettings.GLOBAL, Verbosity.NO_LOGGING);
        switchOn(name, category);
      }
      case "break" -> {
        if (!breaking.remove(name)) {
          breaking.add(name);
        }
      }
      default -> put(name, Levels.parse(level, WORDS));
    }
    boolean all = isGlobal(name) || level.equalsIgnoreCase("only");
    for (Category each : byId) {
      if (all || each.isGameLogger() || each.equals(category)) {
        refresh(each);
      }
    }
  }

  /** The settings so far are those that {@link #reset} returns to. */
  public synchronized void markStart() {
    atStart = settings.copy();
  }

  public synchronized void reset() {
    settings = atStart.copy();
    breaking.clear();
    byId.forEach(this::refresh);
  }

  /** What the user has set, as category and level. */
  public synchronized Map<String, String> settings() {
    return settings.asWords();
  }

  public static boolean isGlobal(String name) {
    return name.equalsIgnoreCase(LevelSettings.GLOBAL);
  }

  synchronized Category byId(int id) {
    return byId.get(id);
  }

  private Category add(String name, boolean isGameLogger, Verbosity defaultLevel) {
    Category category = new Category(name, byId.size());
    category.setGameLogger(isGameLogger);
    category.setDefault(defaultLevel);
    byName.put(name, category);
    byId.add(category);
    refresh(category);
    for (Consumer<Category> listener : listeners) {
      listener.accept(category);
    }
    return category;
  }

  /** The global level overrides what was set before it. */
  private void put(String name, @Nullable Verbosity level) {
    if (isGlobal(name)) {
      settings.keepOnly(each -> !followsGlobal(each));
    }
    settings.set(name, level);
  }

  private void switchOn(String name, @Nullable Category category) {
    if (isGlobal(name)) {
      put(name, null);
      byId.stream()
          .filter(each -> !each.isGameLogger())
          .forEach(each -> switchOn(each.name(), each));
    } else {
      boolean isDefault = category == null || category.lastAudible == category.defaultLevel();
      settings.set(name, category == null || isDefault ? null : category.lastAudible);
    }
  }

  private void refresh(Category category) {
    String name = category.name();
    if (category.isGameLogger()) {
      category.update(settings.ofLogger(name), breaking.contains(name));
    } else {
      boolean breaks = breaking.contains(name) || breaking.contains(LevelSettings.GLOBAL);
      category.update(settings.of(name), breaks);
    }
  }

  private static String stem(String name) {
    return name.regionMatches(true, 0, "Log", 0, 3) ? name.substring(3) : name;
  }
}
