package dev.catwalk.agent.loggers;

import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.probe.Call;
import java.util.concurrent.locks.Lock;

/** Serves every copy of one logging library, and holds nothing of any. */
interface Framework {
  /** What an adapter works with. The lock guards a swap of libGDX's logger. */
  record Services(
      KnownLoggers loggers, GameLines lines, Calls calls, Layouts layouts, Lock gdxLogger) {}

  /** Runs in a hooked method. Returns whether {@link #exit} should run too. */
  boolean enter(String method, Call call, Object self);

  void exit(String method, Call call, Object self);

  /** Adopts the loggers that are older than the hooks, if the game has set the library up. */
  default void adoptExisting(Class<?> entryPoint) {}
}
