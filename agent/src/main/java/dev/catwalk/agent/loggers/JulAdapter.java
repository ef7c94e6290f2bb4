package dev.catwalk.agent.loggers;

import static java.util.Objects.requireNonNull;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.log.LoggerNames;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.probe.Call;
import java.util.Collections;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** {@code java.util.logging}. A line's text is taken from the game's formatter where one runs. */
final class JulAdapter implements Framework, LoggerLevels {
  private final Services services;
  private final GameLines lines;

  JulAdapter(Services services) {
    this.services = services;
    this.lines = services.lines();
  }

  @Override
  public boolean enter(String method, Call call, Object self) {
    switch (method) {
      case "log" -> {
        if (!(call.reference(0) instanceof LogRecord record)) {
          return false;
        }
        lines.enter(call, LoggerNames.of(((Logger) self).getName()), record);
        return true;
      }
      case "getHandlers", "accessCheckedHandlers" -> {
        // A logger asks for its handlers once level and filter have let the record through.
        GameLines.Passing line = lines.current();
        if (line != null) {
          line.accepted = true;
        }
        return false;
      }
      default -> {
        return true;
      }
    }
  }

  @Override
  public void exit(String method, Call call, Object self) {
    switch (method) {
      case "setLevel" -> adopt(self, true);
      case "addLogger" -> adopt(call.reference(0), false);
      case "formatMessage" -> {
        GameLines.Passing line = lines.current();
        if (line != null && line.carries(call.reference(0)) && call.thrown() == null) {
          write(line, String.valueOf(call.result()));
        }
      }
      default -> {
        lines.leave(call);
        if (call.attachment instanceof GameLines.Passing line
            && line.accepted
            && line.text == null) {
          write(line, new MessageOnly().format((LogRecord) line.event));
        }
      }
    }
  }

  @Override
  public void adoptExisting(Class<?> entryPoint) {
    // getLogManager() would read the configuration, which the game may not have chosen yet.
    Layouts layouts = services.layouts();
    FieldSlot done = requireNonNull(layouts.find(entryPoint, "initializationDone"));
    if (requireNonNull(layouts.find(entryPoint, "manager")).reference(entryPoint)
            instanceof LogManager manager
        && done.bits(manager) != 0) {
      for (String name : Collections.list(manager.getLoggerNames())) {
        adopt(manager.getLogger(name), false);
      }
    }
  }

  @Override
  public Verbosity effectiveLevel(Object logger) {
    for (Logger each = (Logger) logger; each != null; each = each.getParent()) {
      Level level = each.getLevel();
      if (level != null) {
        return level.equals(Level.OFF) ? Verbosity.NO_LOGGING : verbosityOf(level);
      }
    }
    return Verbosity.LOG;
  }

  @Override
  public @Nullable Object ownLevel(Object logger) {
    return ((Logger) logger).getLevel();
  }

  @Override
  public void restore(Object logger, @Nullable Object ownLevel) {
    ((Logger) logger).setLevel((Level) ownLevel);
  }

  @Override
  public void setLevel(Object logger, Verbosity level) {
    restore(
        logger,
        switch (level) {
          case NO_LOGGING, FATAL -> Level.OFF;
          case ERROR -> Level.SEVERE;
          case WARNING, DISPLAY -> Level.WARNING;
          case LOG -> Level.INFO;
          case VERBOSE -> Level.FINE;
          case VERY_VERBOSE -> Level.ALL;
        });
  }

  private void adopt(@Nullable Object candidate, boolean levelWasSet) {
    if (candidate instanceof Logger logger && logger.getName() != null) {
      services.loggers().adopt(this, logger, LoggerNames.of(logger.getName()), levelWasSet);
    }
  }

  private void write(GameLines.Passing line, String text) {
    if (line.accepted && line.text == null) {
      LogRecord record = (LogRecord) line.event;
      lines.write(line, verbosityOf(record.getLevel()), text, record.getThrown());
    }
  }

  private static Verbosity verbosityOf(Level level) {
    int value = level.intValue();
    if (value >= Level.WARNING.intValue()) {
      return value >= Level.SEVERE.intValue() ? Verbosity.ERROR : Verbosity.WARNING;
    } else if (value >= Level.INFO.intValue()) {
      return Verbosity.LOG;
    }
    return value >= Level.FINE.intValue() ? Verbosity.VERBOSE : Verbosity.VERY_VERBOSE;
  }

  private static final class MessageOnly extends Formatter {
    @Override
    public String format(LogRecord record) {
      return String.valueOf(formatMessage(record));
    }
  }
}
