package dev.catwalk.agent.loggers;

import static java.util.Objects.requireNonNullElse;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.log.LoggerNames;
import dev.catwalk.runtime.member.Invoker;
import dev.catwalk.runtime.probe.Call;
import java.util.List;

/**
 * {@code Gdx.app.log}, {@code debug} and {@code error}. libGDX has one level for all tags and
 * threads, which stays as it is: a raised tag's lines are handed to the game's logger, and a
 * lowered tag's are kept from it.
 */
final class GdxAdapter implements Framework {
  /** In the order of Application.LOG_NONE to LOG_DEBUG. */
  private static final List<Verbosity> LEVELS =
      List.of(Verbosity.NO_LOGGING, Verbosity.ERROR, Verbosity.LOG, Verbosity.VERBOSE);

  private final Services services;

  GdxAdapter(Services services) {
    this.services = services;
  }

  @Override
  public boolean enter(String method, Call call, Object self) {
    int ofApplication = (Integer) services.calls().get(self, "getLogLevel");
    Verbosity gameLevel = LEVELS.get(Math.max(0, Math.min(ofApplication, LEVELS.size() - 1)));
    Verbosity level =
        switch (method) {
          case "error" -> Verbosity.ERROR;
          case "log" -> Verbosity.LOG;
          default -> Verbosity.VERBOSE;
        };
    String tag = LoggerNames.of((String) call.reference(0));
    GameLines lines = services.lines();
    lines.show(tag, gameLevel);
    if (!requireNonNullElse(lines.askedOf(tag), gameLevel).admits(level)) {
      if (gameLevel.admits(level)) {
        call.attachment = GdxMuffler.install(services.calls(), services.gdxLogger(), self);
      }
      return call.attachment != null;
    }
    String text = String.valueOf(call.reference(1));
    lines.write(lines.enter(call, tag, self), level, text, call.reference(2));
    if (!gameLevel.admits(level)) {
      print(self, method, call);
    }
    return true;
  }

  @Override
  public void exit(String method, Call call, Object self) {
    if (call.attachment instanceof GdxMuffler muffler) {
      muffler.lift();
    }
    services.lines().leave(call);
  }

  private void print(Object application, String method, Call call) {
    Calls calls = services.calls();
    Object logger = calls.find(application, "getApplicationLogger");
    Object thrown = call.reference(2);
    try {
      if (logger != null && thrown == null) {
        Invoker plain = calls.method(logger.getClass(), method, String.class, String.class);
        Calls.invoke(plain, logger, call.reference(0), call.reference(1));
      } else if (logger != null) {
        Invoker withCause =
            calls.method(logger.getClass(), method, String.class, String.class, Throwable.class);
        Calls.invoke(withCause, logger, call.reference(0), call.reference(1), thrown);
      }
    } catch (IllegalStateException loggerThrew) {
      // The game did not ask for this line, and our log has it.
    }
  }
}
