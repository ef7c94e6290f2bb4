package dev.catwalk.agent.loggers;

import dev.catwalk.api.Verbosity;

/** The level names that Log4j and Logback share. */
final class CommonLevels {
  private CommonLevels() {}

  static Verbosity parse(String name) {
    return switch (name) {
      case "OFF" -> Verbosity.NO_LOGGING;
      case "FATAL" -> Verbosity.FATAL;
      case "ERROR" -> Verbosity.ERROR;
      case "WARN" -> Verbosity.WARNING;
      case "INFO" -> Verbosity.LOG;
      case "DEBUG" -> Verbosity.VERBOSE;
      default -> Verbosity.VERY_VERBOSE;
    };
  }

  static String nameOf(Verbosity level) {
    return switch (level) {
      case NO_LOGGING, FATAL -> "OFF";
      case ERROR -> "ERROR";
      case WARNING, DISPLAY -> "WARN";
      case LOG -> "INFO";
      case VERBOSE -> "DEBUG";
      case VERY_VERBOSE -> "TRACE";
    };
  }
}
