package dev.catwalk.api;

/** How much a category says, from nothing to everything. */
public enum Verbosity {
  NO_LOGGING("NoLogging"),
  FATAL("Fatal"),
  ERROR("Error"),
  WARNING("Warning"),
  DISPLAY("Display"),
  LOG("Log"),
  VERBOSE("Verbose"),
  VERY_VERBOSE("VeryVerbose");

  private final String label;

  Verbosity(String label) {
    this.label = label;
  }

  /** Whether a category at this level writes a line of that one. */
  public boolean admits(Verbosity line) {
    return line != NO_LOGGING && line.compareTo(this) <= 0;
  }

  /** The name as commands and log lines spell it. */
  @Override
  public String toString() {
    return label;
  }
}
