package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Before;
import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.agent.toolkit.adapter.Linked;
import dev.catwalk.agent.toolkit.gl.readback.Gl;
import dev.catwalk.agent.toolkit.gl.readback.LinkedGl;
import dev.catwalk.agent.toolkit.gl.readback.WindowSystem;
import dev.catwalk.agent.toolkit.gl.redirect.GlEnlarger;
import dev.catwalk.runtime.probe.Probe;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** LWJGL 2 and its one display, and so older libGDX and jMonkeyEngine games. */
public final class Lwjgl2Adapter extends GlAdapter {
  public static final String HOOKS = "org.lwjgl.opengl.Display swapBuffers processMessages destroy";

  private static final long DISPLAY = 1;

  private final Display display;

  public Lwjgl2Adapter(Services services, @Nullable ClassLoader loader) {
    this(services, new Display(loader), loader);
  }

  private Lwjgl2Adapter(Services services, Display display, @Nullable ClassLoader loader) {
    super(services, display, new GlEnlarger(services.weaver(), display, loader));
    this.display = display;
  }

  @Override
  public Probe probeFor(String method) {
    return switch (method) {
      case "swapBuffers" ->
          Before.call(
              (call, self) -> {
                display.drawingThread = Thread.currentThread().getId();
                beforeSwap(DISPLAY);
              });
      case "destroy" -> Before.call((call, self) -> beforeTerminate());
      default ->
          Before.call(
              (call, self) -> {
                if (display.isOurTurn() || display.drawingThread == 0) {
                  beforeEvents(false);
                }
              });
    };
  }

  @Override
  public String name() {
    return "LWJGL 2";
  }

  private static final class Display implements WindowSystem {
    private final Linked<Lwjgl2Gl> gl;
    volatile long drawingThread;

    Display(@Nullable ClassLoader loader) {
      gl = new Linked<>(loader, Lwjgl2Gl::new);
    }

    /**
     * LWJGL holds a global lock as it swaps, so a call from another thread could deadlock with us.
     */
    boolean isOurTurn() {
      return drawingThread == Thread.currentThread().getId();
    }

    @Override
    public void prepare() {
      gl.get();
    }

    @Override
    public void forget() {
      gl.forget();
    }

    @Override
    public Size framebufferSize(long window) {
      Library lwjgl = gl.get().library();
      float scale =
          lwjgl.has("getPixelScaleFactor") ? lwjgl.get(Float.class, "getPixelScaleFactor") : 1;
      return new Size(
          Math.round(scale * lwjgl.get(Integer.class, "getWidth")),
          Math.round(scale * lwjgl.get(Integer.class, "getHeight")));
    }

    @Override
    public boolean isMinimised(long window) {
      return isOurTurn() && isCreatedAnd("isVisible", false);
    }

    @Override
    public @Nullable Gl glFor(long window) {
      return isOurTurn() && isCreatedAnd("isCurrent", true) ? gl.get() : null;
    }

    @Override
    public void askToDraw() {
      LibGdx.askToDraw(gl.get().library());
    }

    private boolean isCreatedAnd(String question, boolean answer) {
      Library lwjgl = gl.get().library();
      return lwjgl.get(Boolean.class, "isCreated") && lwjgl.get(Boolean.class, question) == answer;
    }
  }

  private static final class Lwjgl2Gl extends LinkedGl {
    private static final String PACKAGE = "org.lwjgl.opengl.";
    private static final String SYNC = "Lorg/lwjgl/opengl/GLSync;";
    private static final String BYTES = "Ljava/nio/ByteBuffer;";

    Lwjgl2Gl(@Nullable ClassLoader loader) {
      super(new Library(loader));
      library.linkAll(
          PACKAGE + "Display",
          "isCreated()Z",
          "isCurrent()Z",
          "isVisible()Z",
          "getWidth()I",
          "getHeight()I",
          "getPixelScaleFactor()F");
      library.linkAll(
          PACKAGE + "GLContext", "getCapabilities()Lorg/lwjgl/opengl/ContextCapabilities;");
      linkLwjgl(PACKAGE + "GL11", PACKAGE + "GL15", PACKAGE + "ContextCapabilities");
      library.linkAll(PACKAGE + "GL11", "glReadBuffer(I)V");
      library.linkAll(PACKAGE + "GL15", "glUnmapBuffer(I)Z");
      library.linkAll(
          PACKAGE + "GL30",
          "glBindFramebuffer(II)V",
          "glMapBufferRange(IJJI" + BYTES + ")" + BYTES);
      library.linkAll(
          PACKAGE + "GL32",
          "glFenceSync(II)" + SYNC,
          "glClientWaitSync(" + SYNC + "IJ)I",
          "glDeleteSync(" + SYNC + ")V");
      library.linkField(PACKAGE + "ContextCapabilities", "OpenGL30", boolean.class);
      library.linkField(PACKAGE + "ContextCapabilities", "OpenGL32", boolean.class);
    }

    Library library() {
      return library;
    }

    /** LWJGL 2 keeps its functions' addresses to itself. */
    @Override
    public boolean hasFunction(String name) {
      return name.equals("glFenceSync")
          ? hasExtension("OpenGL32") || hasExtension("GL_ARB_sync")
          : hasExtension("OpenGL30") || hasExtension("GL_ARB_framebuffer_object");
    }

    @Override
    public @Nullable ByteBuffer mapBufferRange(int target, long length, int access) {
      return (ByteBuffer) library.call("glMapBufferRange", target, 0L, length, access, null);
    }
  }
}
