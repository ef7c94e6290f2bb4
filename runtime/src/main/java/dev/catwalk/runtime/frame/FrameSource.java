package dev.catwalk.runtime.frame;

import java.util.List;

/** Something that tells where frames end: a toolkit's hook or a {@code frame} rule. */
public interface FrameSource {
  /** Weakest first. A game may draw with several, such as a Swing launcher and then OpenGL. */
  enum Rank {
    WIDGETS,
    CANVAS,
    OPENGL,
    API,
    NAMED_BY_USER
  }

  /** For the status, such as {@code Swing}. */
  String name();

  Rank rank();

  /** For a {@code frame} rule, the stack of a call of its method: the game's loop is on it. */
  default List<StackTraceElement> callers() {
    return List.of();
  }

  /**
   * Called from any thread when work waits for the game's thread. A source that draws nothing while
   * idle must get {@code work} run on that thread soon, or bring a frame about.
   */
  default void wake(Runnable work) {}
}
