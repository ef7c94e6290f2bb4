package dev.catwalk.runtime.log;

import dev.catwalk.api.Verbosity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A named stream of log lines with its own level. {@link Categories} changes it, under its lock.
 */
public final class Category {
  private final String name;
  private final int id;
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final AtomicLong lines = new AtomicLong();
  private volatile Verbosity level = Verbosity.LOG;
  private volatile Verbosity defaultLevel = Verbosity.LOG;
  private volatile Verbosity ceiling = Verbosity.VERY_VERBOSE;
  private volatile boolean breaks;
  private volatile boolean gameLogger;

  final List<Verbosity> ceilings = new ArrayList<>();

  /** What {@code on} goes back to. */
  Verbosity lastAudible = Verbosity.LOG;

  Category(String name, int id) {
    this.name = name;
    this.id = id;
  }

  public String name() {
    return name;
  }

  public Verbosity level() {
    return level;
  }

  public Verbosity defaultLevel() {
    return defaultLevel;
  }

  public Verbosity ceiling() {
    return ceiling;
  }

  public boolean breaks() {
    return breaks;
  }

  /** Whether it stands for a logger of the game's, whose library decides what is logged. */
  public boolean isGameLogger() {
    return gameLogger;
  }

  public boolean admits(Verbosity line) {
    return level.admits(line);
  }

  /** The lines that have reached the writer. */
  public long lines() {
    return lines.get();
  }

  /** Runs the listener now and after each change of level, until the result is run. */
  public Runnable follow(Runnable listener) {
    listeners.add(listener);
    listener.run();
    return () -> listeners.remove(listener);
  }

  int id() {
    return id;
  }

  /** Only the writer's thread counts. */
  void countLine() {
    lines.setOpaque(lines.getPlain() + 1);
  }

  void setGameLogger(boolean isOne) {
    gameLogger = isOne;
  }

  void setDefault(Verbosity declared) {
    defaultLevel = declared;
  }

  /** A null level means the default. */
  void update(@Nullable Verbosity wanted, boolean breaking) {
    ceiling = ceilings.isEmpty() ? Verbosity.VERY_VERBOSE : Collections.min(ceilings);
    level = Levels.quieter(wanted == null ? defaultLevel : wanted, ceiling);
    breaks = breaking;
    if (level != Verbosity.NO_LOGGING) {
      lastAudible = level;
    }
    for (Runnable listener : listeners) {
      listener.run();
    }
  }
}
