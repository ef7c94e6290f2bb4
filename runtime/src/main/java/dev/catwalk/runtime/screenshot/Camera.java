package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.frame.FrameSource;

/** A frame source that can show what it draws. It serves requests through its {@link Shutter}. */
public interface Camera extends FrameSource {
  /** Asked from any thread. The strongest camera that has a picture gets the request. */
  boolean hasPicture();

  /** Runs on the thread that asks, to spare the game the work of getting ready. */
  default void prepare() {}

  /**
   * Called from any thread when a request arrives, and again while it makes no progress. A camera
   * whose game draws nothing while idle must bring a frame about.
   */
  void requestFrame();

  /**
   * Gets the scene rendered at the shot's size, or refuses it. Called on the thread that asks, for
   * one shot at a time, and again while that makes no progress.
   */
  default void enlarge(LargeShot shot) {
    shot.refuse(
        "The game's picture comes from "
            + name()
            + " at a fixed size, and HighResShot does not scale up. "
            + LargeShot.GIVE_A_RENDERER);
  }
}
