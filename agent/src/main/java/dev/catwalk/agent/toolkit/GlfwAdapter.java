package dev.catwalk.agent.toolkit;

import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.screenshot.Camera;
import dev.catwalk.runtime.screenshot.Shutter;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** LWJGL 3 with GLFW, and so libGDX and jMonkeyEngine: a frame ends at the buffer swap. */
final class GlfwAdapter implements Adapter, Camera {
  static final String HOOKS =
      "org.lwjgl.glfw.GLFW glfwSwapBuffers glfwPollEvents glfwWaitEvents glfwWaitEventsTimeout"
          + " glfwDestroyWindow glfwTerminate";

  private final AtomicReference<@Nullable Runnable> idleWork = new AtomicReference<>();
  private final Frames frames;
  private final Glfw glfw;
  private final Shutter shutter;
  private final GlfwWindows windows;

  /** Whether GLFW is known to be initialised, and the game to sleep until an event comes. */
  private volatile boolean waitsForEvents;

  private volatile boolean drewSinceEvents;

  GlfwAdapter(Services services, @Nullable ClassLoader loader) {
    frames = services.frames();
    glfw = new Glfw(loader);
    shutter = services.screenshots().add(this);
    windows = new GlfwWindows(glfw, shutter);
    if (isWaitingAlready()) {
      waitsForEvents = true;
      frames.offer(this);
    }
  }

  @Override
  public Probe probeFor(String method) {
    return new Probe() {
      @Override
      public boolean readsArguments() {
        return true;
      }

      @Override
      public boolean enter(Call call, @Nullable Object self) {
        switch (method) {
          case "glfwSwapBuffers" -> beforeSwap(call.bits(0));
          case "glfwDestroyWindow" -> windows.beforeDestroy(call.bits(0));
          case "glfwTerminate" -> beforeTerminate();
          case "glfwPollEvents" -> beforeEvents(false);
          default -> {
            beforeEvents(true);
            frames.idle(GlfwAdapter.this);
            return true;
          }
        }
        return false;
      }

      /** A wait for events is over. */
      @Override
      public void exit(Call call, @Nullable Object self) {
        frames.begin(GlfwAdapter.this);
      }
    };
  }

  @Override
  public String name() {
    return "LWJGL 3 (GLFW)";
  }

  @Override
  public Rank rank() {
    return Rank.OPENGL;
  }

  @Override
  public void wake(Runnable work) {
    idleWork.set(work);
    endWait();
  }

  @Override
  public boolean hasPicture() {
    return windows != null && windows.any();
  }

  @Override
  public void prepare() {
    glfw.prepare();
  }

  @Override
  public void requestFrame() {
    glfw.askLibGdxToDraw();
    endWait();
  }

  @Override
  public void close() {
    shutter.close();
    if (windows.beginClosing()) {
      requestFrame();
      windows.finishClosing();
    }
    frames.withdraw(this);
  }

  private void beforeSwap(long window) {
    if (windows.beforeSwap(window)) {
      drewSinceEvents = true;
      frames.end(this);
    }
  }

  private void beforeEvents(boolean mayBlock) {
    if (mayBlock) {
      waitsForEvents = true;
    }
    frames.offer(this);
    windows.betweenFrames(mayBlock);
    // A frame has given the work its slice already.
    boolean idle = !drewSinceEvents;
    drewSinceEvents = false;
    if (idle) {
      // A game that is minimised, or draws on demand, goes round its loop without a frame.
      frames.begin(this);
    }
    Thread drawing = frames.thread();
    if (idle && (drawing == null || drawing == Thread.currentThread())) {
      Runnable work = idleWork.getAndSet(null);
      if (work != null) {
        work.run();
      }
    }
  }

  private void beforeTerminate() {
    windows.beforeTerminate();
    synchronized (this) {
      waitsForEvents = false;
    }
    frames.withdraw(this);
    glfw.forget();
  }

  /** The lock keeps GLFW from terminating under the call. */
  private synchronized void endWait() {
    if (waitsForEvents) {
      glfw.postEmptyEvent();
    }
  }

  /** A call that began before the attach runs without our hook. */
  private static boolean isWaitingAlready() {
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      for (StackTraceElement frame : stack) {
        if (frame.getMethodName().startsWith("glfwWaitEvents")) {
          return true;
        }
      }
    }
    return false;
  }
}
