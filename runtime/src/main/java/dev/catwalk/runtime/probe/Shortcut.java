package dev.catwalk.runtime.probe;

import org.jspecify.annotations.Nullable;

/** A probe that can deal with most of its calls without a {@link Call}, which is much cheaper. */
public interface Shortcut extends Probe {
  /** Asked at each call. If so, the call's arguments are dropped, even for {@link #enter}. */
  boolean isOpen();

  /**
   * Returns false to have {@link #enter} run after all. It must call no game code, since nothing
   * keeps that from being probed.
   */
  boolean take(@Nullable Object self);
}
