package dev.catwalk.runtime.frame;

/** Something that tells where frames end: a toolkit's hook or a {@code frame} rule. */
public interface FrameSource {
  /** Weakest first. A game may draw with several, such as a Swing launcher and then OpenGL. */
  enum Rank {
    WIDGETS,
    CANVAS,
    OPENGL,
    NAMED_BY_USER
  }

  /** For the status, such as {@code Swing}. */
  String name();

  Rank rank();

  /**
   * Called from any thread when work waits for the game's thread. A source that draws nothing while
   * idle must get {@code work} run on that thread soon, or bring a frame about.
   */
  default void wake(Runnable work) {}
}
