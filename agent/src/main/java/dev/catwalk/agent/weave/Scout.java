package dev.catwalk.agent.weave;

import dev.catwalk.runtime.probe.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Looks at each of the game's classes before the plans do, and may add rules for it. */
public interface Scout {
  /**
   * Runs on the thread that loads the class, or on ours for a class that was loaded before.
   *
   * @param bytes null for a class that was loaded before
   */
  void meet(TypeInfo type, byte @Nullable [] bytes);
}
