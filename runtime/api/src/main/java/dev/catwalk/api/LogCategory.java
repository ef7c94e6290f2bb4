package dev.catwalk.api;

import org.jspecify.annotations.Nullable;

/**
 * A named stream of log lines, whose level can be changed while the game runs.
 *
 * <p>Each {@code {}} in a format takes the next argument. A last Throwable that no {@code {}} takes
 * is logged with its stack. A call whose level is off needs no guard: once compiled, it allocates
 * nothing for up to three arguments. Without the agent, lines go to {@link System.Logger}.
 */
public final class LogCategory extends Gate {
  private static final int ERROR = Verbosity.ERROR.ordinal();
  private static final int WARNING = Verbosity.WARNING.ordinal();
  private static final int DISPLAY = Verbosity.DISPLAY.ordinal();
  private static final int LOG = Verbosity.LOG.ordinal();
  private static final int VERBOSE = Verbosity.VERBOSE.ordinal();
  private static final int VERY_VERBOSE = Verbosity.VERY_VERBOSE.ordinal();

  LogCategory(String name, Verbosity defaultLevel, Verbosity ceiling) {
    super(name, defaultLevel, ceiling);
  }

  /** A category at level Log that can be raised to any level. */
  public static LogCategory of(String name) {
    return of(name, Verbosity.LOG, Verbosity.VERY_VERBOSE);
  }

  /** Names ignore case, and the first declaration of a name holds. */
  public static LogCategory of(String name, Verbosity defaultLevel, Verbosity ceiling) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("A log category needs a name, such as LogAI.");
    }
    return Link.category(name, defaultLevel, ceiling);
  }

  public String name() {
    return outlet.name;
  }

  public boolean isEnabled(Verbosity verbosity) {
    return verbosity != Verbosity.NO_LOGGING && verbosity.ordinal() <= level;
  }

  /**
   * Logs whatever the level, waits until the line is written, and throws an IllegalStateException.
   */
  @SuppressWarnings("DoNotCallSuggester")
  public void fatal(String format, @Nullable Object... arguments) {
    throw outlet.fatal(format, arguments);
  }

  public void error(String message) {
    write(ERROR, message, 0, null, null, null);
  }

  public void error(String format, @Nullable Lazy a) {
    write(ERROR, format, 1, a, null, null);
  }

  public void error(String format, @Nullable Object a) {
    write(ERROR, format, 1, a, null, null);
  }

  public void error(String format, @Nullable Object a, @Nullable Object b) {
    write(ERROR, format, 2, a, b, null);
  }

  public void error(String format, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
    write(ERROR, format, 3, a, b, c);
  }

  public void error(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d) {
    writeFour(ERROR, format, a, b, c, d);
  }

  public void error(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      @Nullable Object... more) {
    writeMany(ERROR, format, a, b, c, d, more);
  }

  public void warning(String message) {
    write(WARNING, message, 0, null, null, null);
  }

  public void warning(String format, @Nullable Lazy a) {
    write(WARNING, format, 1, a, null, null);
  }

  public void warning(String format, @Nullable Object a) {
    write(WARNING, format, 1, a, null, null);
  }

  public void warning(String format, @Nullable Object a, @Nullable Object b) {
    write(WARNING, format, 2, a, b, null);
  }

  public void warning(String format, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
    write(WARNING, format, 3, a, b, c);
  }

  public void warning(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d) {
    writeFour(WARNING, format, a, b, c, d);
  }

  public void warning(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      @Nullable Object... more) {
    writeMany(WARNING, format, a, b, c, d, more);
  }

  public void display(String message) {
    write(DISPLAY, message, 0, null, null, null);
  }

  public void display(String format, @Nullable Lazy a) {
    write(DISPLAY, format, 1, a, null, null);
  }

  public void display(String format, @Nullable Object a) {
    write(DISPLAY, format, 1, a, null, null);
  }

  public void display(String format, @Nullable Object a, @Nullable Object b) {
    write(DISPLAY, format, 2, a, b, null);
  }

  public void display(String format, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
    write(DISPLAY, format, 3, a, b, c);
  }

  public void display(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d) {
    writeFour(DISPLAY, format, a, b, c, d);
  }

  public void display(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      @Nullable Object... more) {
    writeMany(DISPLAY, format, a, b, c, d, more);
  }

  public void log(String message) {
    write(LOG, message, 0, null, null, null);
  }

  public void log(String format, @Nullable Lazy a) {
    write(LOG, format, 1, a, null, null);
  }

  public void log(String format, @Nullable Object a) {
    write(LOG, format, 1, a, null, null);
  }

  public void log(String format, @Nullable Object a, @Nullable Object b) {
    write(LOG, format, 2, a, b, null);
  }

  public void log(String format, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
    write(LOG, format, 3, a, b, c);
  }

  public void log(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d) {
    writeFour(LOG, format, a, b, c, d);
  }

  public void log(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      @Nullable Object... more) {
    writeMany(LOG, format, a, b, c, d, more);
  }

  public void verbose(String message) {
    write(VERBOSE, message, 0, null, null, null);
  }

  public void verbose(String format, @Nullable Lazy a) {
    write(VERBOSE, format, 1, a, null, null);
  }

  public void verbose(String format, @Nullable Object a) {
    write(VERBOSE, format, 1, a, null, null);
  }

  public void verbose(String format, @Nullable Object a, @Nullable Object b) {
    write(VERBOSE, format, 2, a, b, null);
  }

  public void verbose(String format, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
    write(VERBOSE, format, 3, a, b, c);
  }

  public void verbose(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d) {
    writeFour(VERBOSE, format, a, b, c, d);
  }

  public void verbose(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      @Nullable Object... more) {
    writeMany(VERBOSE, format, a, b, c, d, more);
  }

  public void veryVerbose(String message) {
    write(VERY_VERBOSE, message, 0, null, null, null);
  }

  public void veryVerbose(String format, @Nullable Lazy a) {
    write(VERY_VERBOSE, format, 1, a, null, null);
  }

  public void veryVerbose(String format, @Nullable Object a) {
    write(VERY_VERBOSE, format, 1, a, null, null);
  }

  public void veryVerbose(String format, @Nullable Object a, @Nullable Object b) {
    write(VERY_VERBOSE, format, 2, a, b, null);
  }

  public void veryVerbose(
      String format, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
    write(VERY_VERBOSE, format, 3, a, b, c);
  }

  public void veryVerbose(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d) {
    writeFour(VERY_VERBOSE, format, a, b, c, d);
  }

  public void veryVerbose(
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      @Nullable Object... more) {
    writeMany(VERY_VERBOSE, format, a, b, c, d, more);
  }
}
