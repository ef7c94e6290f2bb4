package dev.catwalk.runtime.log;

/** Loggers whose levels live in the game's libraries. Never called under the categories' lock. */
public interface OutsideLevels {
  /** Gives each a category. The JDK's own get one only if their names start with the text. */
  void discover(String text);

  /** The user's settings have changed. */
  void apply();
}
