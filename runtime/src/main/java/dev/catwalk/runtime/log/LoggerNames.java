package dev.catwalk.runtime.log;

import org.jspecify.annotations.Nullable;

/** The names of the game's loggers, which form a tree by their dots. */
public final class LoggerNames {
  static final String ROOT = "root";

  private LoggerNames() {}

  /** The category's name. {@code global} is a word of the log command. */
  public static String of(@Nullable String logger) {
    if (logger == null || logger.isBlank() || logger.equalsIgnoreCase(ROOT)) {
      return ROOT;
    }
    return Categories.isGlobal(logger) ? "GlobalLogger" : logger;
  }

  /** Whether the name is taken for a logger's or a package's even before that exists. */
  static boolean isInTree(String name) {
    return name.indexOf('.') > 0 || name.equalsIgnoreCase(ROOT);
  }

  static @Nullable String parentOf(String name) {
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name.equals(ROOT) ? null : ROOT;
  }
}
