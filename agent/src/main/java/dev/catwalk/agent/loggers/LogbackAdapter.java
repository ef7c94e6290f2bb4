package dev.catwalk.agent.loggers;

import static java.util.Objects.requireNonNull;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.log.LoggerNames;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.probe.Call;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Logback. An event keeps its text once it is made, so ours costs no second toString. */
final class LogbackAdapter implements Framework, LoggerLevels {
  /** SLF4J's LoggerFactory.SUCCESSFUL_INITIALIZATION. */
  private static final int BOUND = 3;

  private final Services services;
  private final Calls calls;

  LogbackAdapter(Services services) {
    this.services = services;
    this.calls = services.calls();
  }

  @Override
  public boolean enter(String method, Call call, Object self) {
    if (method.equals("callAppenders")) {
      Object event = requireNonNull(call.reference(0));
      Verbosity level = CommonLevels.parse(calls.get(event, "getLevel").toString());
      String text = String.valueOf(calls.find(event, "getFormattedMessage"));
      Object proxy = calls.find(event, "getThrowableProxy");
      // An event that came over a socket has no Throwable.
      boolean isLocal = proxy != null && proxy.getClass().getName().endsWith(".ThrowableProxy");
      Object thrown = proxy != null && isLocal ? calls.find(proxy, "getThrowable") : null;
      GameLines lines = services.lines();
      lines.write(lines.enter(call, nameOf(self), event), level, text, thrown);
    }
    return true;
  }

  @Override
  public void exit(String method, Call call, Object self) {
    if (method.equals("callAppenders")) {
      services.lines().leave(call);
    } else if (call.thrown() == null) {
      Object child = call.result();
      adopt(child == null ? self : child, child == null);
    }
  }

  @Override
  public void adoptExisting(Class<?> entryPoint) {
    FieldSlot state = services.layouts().find(entryPoint, "INITIALIZATION_STATE");
    if (state != null && state.bits(entryPoint) == BOUND) {
      Object context = calls.get(entryPoint, "getILoggerFactory");
      if (context.getClass().getName().equals("ch.qos.logback.classic.LoggerContext")) {
        ((List<?>) calls.get(context, "getLoggerList")).forEach(logger -> adopt(logger, false));
      }
    }
  }

  @Override
  public Verbosity effectiveLevel(Object logger) {
    return CommonLevels.parse(calls.get(logger, "getEffectiveLevel").toString());
  }

  @Override
  public @Nullable Object ownLevel(Object logger) {
    Object level = calls.find(logger, "getLevel");
    return level == null ? null : level.toString();
  }

  @Override
  public void restore(Object logger, @Nullable Object ownLevel) {
    calls.setLevel(logger, calls.get(logger, "getEffectiveLevel").getClass(), ownLevel);
  }

  @Override
  public void setLevel(Object logger, Verbosity level) {
    restore(logger, CommonLevels.nameOf(level));
  }

  private void adopt(Object logger, boolean levelWasSet) {
    services.loggers().adopt(this, logger, nameOf(logger), levelWasSet);
  }

  private String nameOf(Object logger) {
    return LoggerNames.of((String) calls.find(logger, "getName"));
  }
}
