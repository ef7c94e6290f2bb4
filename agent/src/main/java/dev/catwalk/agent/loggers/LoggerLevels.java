package dev.catwalk.agent.loggers;

import dev.catwalk.api.Verbosity;
import org.jspecify.annotations.Nullable;

/** Reads and sets the level of one library's loggers. */
interface LoggerLevels {
  Verbosity effectiveLevel(Object logger);

  /** What {@link #restore} needs. It must not hold the library's class loader. */
  @Nullable Object ownLevel(Object logger);

  void restore(Object logger, @Nullable Object ownLevel);

  void setLevel(Object logger, Verbosity level);
}
