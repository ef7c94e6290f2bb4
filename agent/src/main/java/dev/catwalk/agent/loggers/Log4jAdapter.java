package dev.catwalk.agent.loggers;

import static java.util.Objects.requireNonNull;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.log.LoggerNames;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.MethodInfo;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Log4j 2. Its messages keep their text once it is made, so ours costs no second toString. */
final class Log4jAdapter implements Framework, LoggerLevels {
  private final Services services;
  private final Calls calls;

  Log4jAdapter(Services services) {
    this.services = services;
    this.calls = services.calls();
  }

  @Override
  public boolean enter(String method, Call call, Object self) {
    if (!method.equals("processLogEvent")) {
      return true;
    }
    Object event = requireNonNull(call.reference(0));
    GameLines lines = services.lines();
    GameLines.Passing outer = lines.current();
    // The event comes again for each parent, and on the thread of an AsyncLogger element.
    if ((outer != null && outer.carries(event))
        || (call.reference(1) instanceof Enum<?> only && only.name().equals("ASYNCHRONOUS_ONLY"))) {
      return false;
    }
    String name = LoggerNames.of((String) calls.find(event, "getLoggerName"));
    Verbosity level = verbosityOf(calls.get(event, "getLevel"));
    String text = textOf(event);
    Object thrown = calls.find(event, "getThrown");
    Verbosity audible = level == Verbosity.NO_LOGGING ? Verbosity.FATAL : level;
    lines.write(lines.enter(call, name, event), audible, text, thrown);
    return true;
  }

  @Override
  public void exit(String method, Call call, Object self) {
    if (method.equals("processLogEvent")) {
      services.lines().leave(call);
    } else if (call.thrown() == null) {
      adopt(self, !method.equals(MethodInfo.CONSTRUCTOR));
    }
  }

  @Override
  public void adoptExisting(Class<?> entryPoint) {
    Object factory = calls.get(entryPoint, "getFactory");
    if (factory.getClass().getName().endsWith(".Log4jContextFactory")) {
      for (Object context :
          (List<?>) calls.get(calls.get(factory, "getSelector"), "getLoggerContexts")) {
        ((Collection<?>) calls.get(context, "getLoggers")).forEach(logger -> adopt(logger, false));
      }
    }
  }

  @Override
  public Verbosity effectiveLevel(Object logger) {
    return verbosityOf(calls.get(logger, "getLevel"));
  }

  @Override
  public Object ownLevel(Object logger) {
    return calls.get(logger, "getLevel").toString();
  }

  @Override
  public void restore(Object logger, @Nullable Object ownLevel) {
    calls.setLevel(logger, calls.get(logger, "getLevel").getClass(), ownLevel);
  }

  @Override
  public void setLevel(Object logger, Verbosity level) {
    restore(logger, level == Verbosity.FATAL ? "FATAL" : CommonLevels.nameOf(level));
  }

  private String textOf(Object event) {
    try {
      return String.valueOf(calls.find(calls.get(event, "getMessage"), "getFormattedMessage"));
    } catch (IllegalStateException toStringThrew) {
      return "(" + toStringThrew.getMessage() + ")";
    }
  }

  private void adopt(Object logger, boolean levelWasSet) {
    String name = LoggerNames.of((String) calls.find(logger, "getName"));
    services.loggers().adopt(this, logger, name, levelWasSet);
  }

  private Verbosity verbosityOf(Object level) {
    return CommonLevels.parse(calls.get(level, "getStandardLevel").toString());
  }
}
