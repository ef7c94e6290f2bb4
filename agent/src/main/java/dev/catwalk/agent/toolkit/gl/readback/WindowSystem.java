package dev.catwalk.agent.toolkit.gl.readback;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The windows of one OpenGL toolkit, each known by a number. */
public interface WindowSystem {
  String MINIMISED = "The game's window is minimised. Restore it and try again.";

  record Size(int width, int height) {}

  /** Does the slow part of a first screenshot, on any thread. */
  void prepare();

  /** Lets go of the toolkit's classes. */
  void forget();

  Size framebufferSize(long window);

  boolean isMinimised(long window);

  /** The binding to call from this thread, or null if the window's context is out of its reach. */
  @Nullable Gl glFor(long window);

  /** As {@link #glFor}, for a window that is about to be destroyed. */
  default void borrow(long window, Consumer<@Nullable Gl> work) {
    work.accept(glFor(window));
  }

  /** Ends the game's wait for events, from any thread. */
  default void postEvent() {}

  /** Asks a game that draws on demand for a frame, from any thread. */
  default void askToDraw() {}
}
