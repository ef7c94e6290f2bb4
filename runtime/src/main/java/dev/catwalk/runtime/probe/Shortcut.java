package dev.catwalk.runtime.probe;

import org.jspecify.annotations.Nullable;

/**
 * A probe that deals with most of its calls without a {@link Call}, which is much cheaper. Nothing
 * keeps game code from being probed meanwhile, so {@link #take} and {@link #leave} must call none.
 * It is a class because a virtual call costs less than an interface's.
 */
public abstract class Shortcut implements Probe {
  /** What is left to do for a call. */
  public enum Rest {
    NOTHING,
    /** Only for a probe that reads no arguments. */
    LEAVE,
    ENTER
  }

  /** Runs in place of {@link #enter}. */
  public abstract Rest take(Object self);

  /** Runs in place of {@link #exit}. Returns false to have both enter and exit run now instead. */
  public boolean leave(Object self, boolean threw) {
    return true;
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    return false;
  }
}
