package dev.catwalk.agent.client;

import dev.catwalk.runtime.base.Progress;
import java.util.function.Consumer;

/** A game that takes commands, here or on another machine. */
interface Game {
  /**
   * Throws an IllegalArgumentException for bad input, and an IllegalStateException for a failure.
   */
  String exec(String command, Consumer<Progress.State> onProgress);
}
