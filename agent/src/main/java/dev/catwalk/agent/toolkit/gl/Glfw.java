package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.agent.toolkit.gl.readback.Gl;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game's copy of GLFW. */
final class Glfw extends Lwjgl3System {
  private static final int ICONIFIED = 0x20002;
  private static final int CLIENT_API = 0x22001;
  private static final int OPENGL_ES_API = 0x30002;

  Glfw(@Nullable ClassLoader loader) {
    super(loader, Glfw::link);
  }

  @Override
  public Size framebufferSize(long window) {
    int[] width = {0};
    int[] height = {0};
    functions.get().call("glfwGetFramebufferSize", window, width, height);
    return new Size(width[0], height[0]);
  }

  @Override
  public boolean isMinimised(long window) {
    return attribute(window, ICONIFIED) != 0;
  }

  @Override
  public @Nullable Gl glFor(long window) {
    return currentContext() == window
        ? bindings.get().current(attribute(window, CLIENT_API) == OPENGL_ES_API)
        : null;
  }

  /** GLFW demands that the context is current on no other thread by now. */
  @Override
  public void borrow(long window, Consumer<@Nullable Gl> work) {
    long current = currentContext();
    functions.get().call("glfwMakeContextCurrent", window);
    try {
      work.accept(glFor(window));
    } finally {
      functions.get().call("glfwMakeContextCurrent", current);
    }
  }

  @Override
  public void postEvent() {
    functions.get().call("glfwPostEmptyEvent");
  }

  @Override
  public void askToDraw() {
    LibGdx.askToDraw(functions.get());
  }

  private long currentContext() {
    return functions.get().get(Long.class, "glfwGetCurrentContext");
  }

  private int attribute(long window, int name) {
    return functions.get().get(Integer.class, "glfwGetWindowAttrib", window, name);
  }

  private static Library link(@Nullable ClassLoader loader) {
    Library library = new Library(loader);
    library.linkAll(
        "org.lwjgl.glfw.GLFW",
        "glfwGetCurrentContext()J",
        "glfwMakeContextCurrent(J)V",
        "glfwGetFramebufferSize(J[I[I)V",
        "glfwGetWindowAttrib(JI)I",
        "glfwPostEmptyEvent()V");
    return library;
  }
}
