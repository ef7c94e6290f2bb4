package dev.catwalk.agent.toolkit;

import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game's copy of GLFW. It is linked at first use, and let go when GLFW terminates. */
final class Glfw {
  private static final int ICONIFIED = 0x20002;
  private static final int CLIENT_API = 0x22001;
  private static final int OPENGL_ES_API = 0x30002;

  private final WeakReference<@Nullable ClassLoader> loader;
  private volatile @Nullable Library functions;
  private volatile @Nullable List<Lwjgl3Gl> bindings;

  record Size(int width, int height) {}

  Glfw(@Nullable ClassLoader loader) {
    this.loader = new WeakReference<>(loader);
  }

  /** Does the slow part of a first screenshot, on any thread. */
  void prepare() {
    functions();
    bindings();
    GlReadback.prepare();
  }

  void forget() {
    functions = null;
    bindings = null;
  }

  long currentContext() {
    return functions().get(Long.class, "glfwGetCurrentContext");
  }

  void makeCurrent(long window) {
    functions().call("glfwMakeContextCurrent", window);
  }

  Size framebufferSize(long window) {
    int[] width = {0};
    int[] height = {0};
    functions().call("glfwGetFramebufferSize", window, width, height);
    return new Size(width[0], height[0]);
  }

  boolean isMinimised(long window) {
    return attribute(window, ICONIFIED) != 0;
  }

  void postEmptyEvent() {
    functions().call("glfwPostEmptyEvent");
  }

  /** The binding to call from this thread, or null if the window's context is out of its reach. */
  @Nullable Gl glFor(long window) {
    if (currentContext() != window) {
      return null;
    }
    // Asking a binding that the game does not use would load its native library.
    if (attribute(window, CLIENT_API) == OPENGL_ES_API && bindings().get(1).isUsable()) {
      return bindings().get(1);
    }
    return bindings().get(0).isUsable() ? bindings().get(0) : null;
  }

  /** libGDX without continuous rendering draws each of its windows once after a posted task. */
  void askLibGdxToDraw() {
    Library library = functions();
    Class<?> gdx = library.type("com.badlogic.gdx.Gdx");
    Class<?> application = library.type("com.badlogic.gdx.Application");
    try {
      Object app = gdx == null ? null : gdx.getField("app").get(null);
      if (app != null && application != null) {
        application.getMethod("postRunnable", Runnable.class).invoke(app, (Runnable) () -> {});
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("libGDX would not draw a frame: " + e, e);
    }
  }

  private int attribute(long window, int name) {
    return functions().get(Integer.class, "glfwGetWindowAttrib", window, name);
  }

  private Library functions() {
    Library library = functions;
    if (library == null) {
      library = new Library(loader.get());
      library.linkAll(
          "org.lwjgl.glfw.GLFW",
          "glfwGetCurrentContext()J",
          "glfwMakeContextCurrent(J)V",
          "glfwGetFramebufferSize(J[I[I)V",
          "glfwGetWindowAttrib(JI)I",
          "glfwPostEmptyEvent()V");
      functions = library;
    }
    return library;
  }

  private List<Lwjgl3Gl> bindings() {
    List<Lwjgl3Gl> both = bindings;
    if (both == null) {
      both = List.of(new Lwjgl3Gl(loader.get(), false), new Lwjgl3Gl(loader.get(), true));
      bindings = both;
    }
    return both;
  }
}
