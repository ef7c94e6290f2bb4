package dev.catwalk.agent.loggers;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.Catwalk;
import dev.catwalk.runtime.Host;
import dev.catwalk.runtime.log.OutsideLevels;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.Weaving;
import java.util.Locale;
import java.util.concurrent.locks.ReentrantLock;

/** Hooks the logging libraries. It adds no handler or appender, and changes only levels. */
public final class GameLoggers implements OutsideLevels, AutoCloseable {
  private final Host host;
  private final KnownLoggers loggers;
  private final GameLines lines;
  private final LoggerHooks hooks;
  private final Weaving weaving;

  public GameLoggers(Catwalk catwalk) {
    host = catwalk.host;
    loggers = new KnownLoggers(catwalk.log.categories());
    lines = new GameLines(catwalk.log, loggers, host.cells());
    Calls calls = new Calls(host.cells(), host.opener());
    hooks =
        new LoggerHooks(
            new Framework.Services(loggers, lines, calls, catwalk.layouts, new ReentrantLock()));
    weaving = host.weaver().weave(hooks);
    catwalk.logControl.include(this);
  }

  /** For the loggers that were made before the hooks were woven. */
  public void adoptExisting() {
    for (Class<?> type : host.weaver().loadedClasses()) {
      if (LoggerHooks.ENTRY_POINTS.contains(type.getName()) && Layouts.isInitialised(type)) {
        unhooked(() -> hooks.adapterFor(type.getName()).adoptExisting(type));
      }
    }
  }

  @Override
  public void discover(String text) {
    boolean withJdk = ClassNames.isJdk(text.toLowerCase(Locale.ROOT));
    unhooked(
        () -> {
          for (String name : loggers.names()) {
            boolean named = withJdk && name.regionMatches(true, 0, text, 0, text.length());
            Verbosity level = named || !ClassNames.isJdk(name) ? loggers.gameLevel(name) : null;
            if (level != null) {
              lines.show(name, level);
            }
          }
        });
  }

  @Override
  public void apply() {
    unhooked(loggers::applyAll);
  }

  @Override
  public void close() {
    weaving.close();
    unhooked(loggers::release);
  }

  /** The hooks must not take a level that we set for one of the game's. */
  private void unhooked(Runnable work) {
    try {
      host.dispatcher().quietly(work);
    } catch (RuntimeException | LinkageError e) {
      host.health().report("Cannot reach the game's loggers", e);
    }
  }
}
