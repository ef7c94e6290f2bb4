package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.gl.readback.Gl;
import dev.catwalk.agent.toolkit.gl.readback.GlReadback;
import dev.catwalk.agent.toolkit.gl.readback.WindowSystem;
import dev.catwalk.agent.toolkit.gl.redirect.GlEnlarger;
import dev.catwalk.runtime.screenshot.Exposure;
import dev.catwalk.runtime.screenshot.Screenshots;
import dev.catwalk.runtime.screenshot.Shutter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The windows that an OpenGL toolkit has swapped. The largest one that is drawing is the game's.
 */
final class GlWindows {
  private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(2);
  private static final long MEASURE_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final long FREE_MILLIS = 1000;

  private final List<Window> windows = new ArrayList<>();
  private final WindowSystem system;
  private final Shutter shutter;
  private final @Nullable GlEnlarger enlarger;
  private volatile @Nullable Window main;
  private boolean closing;

  private static final class Window {
    final long handle;
    long swaps;
    long lastSwap;
    long area = -1;
    long measuredAt;
    @Nullable GlReadback readback;

    Window(long handle) {
      this.handle = handle;
    }
  }

  GlWindows(WindowSystem system, Shutter shutter, @Nullable GlEnlarger enlarger) {
    this.enlarger = enlarger;
    this.system = system;
    this.shutter = shutter;
  }

  boolean any() {
    return main != null;
  }

  /** Returns whether this swap ends a frame of the game. */
  synchronized boolean beforeSwap(long handle) {
    long now = System.nanoTime();
    Window window = find(handle);
    if (window == null) {
      window = new Window(handle);
      windows.add(window);
    }
    window.lastSwap = now;
    Window leader = main;
    if (leader == null
        || now - leader.lastSwap > SILENCE_NANOS
        || (leader != window && area(window, now) > area(leader, now))) {
      main = window;
    }
    if (enlarger != null && enlarger.isRedirecting(handle)) {
      finishLargeFrame(window, enlarger);
    }
    tend(window, false);
    // By a window's second swap, the other windows have shown themselves.
    if (++window.swaps > 1 && main == window && shutter.isPressed() && !closing) {
      capture(window);
    }
    if (enlarger != null && main == window) {
      enlarger.frameEnded(window.readback != null && window.readback.isBusy());
      // By the time that the game looks for events, another window's context may be current.
      if (windows.size() > 1) {
        enlarger.beginIfWanted(handle);
      }
    }
    return main == window;
  }

  /** The game looks for events, and with {@code mayBlock} might not come back for long. */
  synchronized void betweenFrames(boolean mayBlock) {
    for (int i = 0; i < windows.size(); i++) {
      tend(windows.get(i), mayBlock);
    }
    Window leader = main;
    if (enlarger != null && leader != null) {
      enlarger.beginIfWanted(leader.handle);
    }
    if (shutter.isPressed() && leader != null && system.isMinimised(leader.handle)) {
      shutter.refuse(WindowSystem.MINIMISED);
    }
  }

  synchronized void beforeDestroy(long handle) {
    Window window = find(handle);
    if (window == null) {
      return;
    }
    windows.remove(window);
    if (enlarger != null) {
      enlarger.beforeDestroy(handle);
    }
    if (main == window) {
      main = windows.isEmpty() ? null : windows.get(0);
      shutter.refuse(Screenshots.WINDOW_CLOSED);
    }
    if (window.readback != null) {
      system.borrow(handle, gl -> free(window, gl));
    }
  }

  synchronized void beforeTerminate() {
    while (!windows.isEmpty()) {
      beforeDestroy(windows.get(0).handle);
    }
  }

  /** From now on the game's thread frees our objects. Returns whether there are any. */
  synchronized boolean beginClosing() {
    closing = true;
    return windows.stream().anyMatch(window -> window.readback != null);
  }

  /** What a stuck game does not free goes with its context. */
  synchronized void finishClosing() {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(FREE_MILLIS);
    try {
      while (beginClosing() && deadline - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    windows.forEach(window -> free(window, null));
  }

  private void capture(Window window) {
    long start = System.nanoTime();
    Gl gl = system.glFor(window.handle);
    if (gl == null) {
      shutter.refuse(
          "The game swaps a window whose OpenGL context is not current. "
              + Screenshots.NAME_THE_IMAGE);
    } else if (system.isMinimised(window.handle)) {
      shutter.refuse(WindowSystem.MINIMISED);
    } else {
      GlReadback readback = window.readback == null ? new GlReadback(gl) : window.readback;
      WindowSystem.Size size = system.framebufferSize(window.handle);
      Exposure exposure = shutter.expose(size.width(), size.height());
      if (exposure != null) {
        window.readback = readback;
        readback.capture(gl, exposure, start);
      }
    }
  }

  private void finishLargeFrame(Window window, GlEnlarger redirecting) {
    Gl gl = system.glFor(window.handle);
    if (gl != null) {
      window.readback = window.readback == null ? new GlReadback(gl) : window.readback;
      redirecting.finish(gl, window.readback);
    }
  }

  private void tend(Window window, boolean now) {
    GlReadback readback = window.readback;
    if (readback == null) {
      return;
    }
    boolean unwanted = closing || readback.isStale();
    Gl gl = unwanted || readback.isBusy() ? system.glFor(window.handle) : null;
    if (gl != null && unwanted) {
      free(window, gl);
    } else if (gl != null) {
      readback.advance(gl, now);
    }
  }

  private synchronized void free(Window window, @Nullable Gl gl) {
    GlReadback readback = window.readback;
    window.readback = null;
    notifyAll();
    if (readback != null) {
      try {
        if (gl != null) {
          readback.free(gl);
        }
      } finally {
        readback.abandon();
      }
    }
  }

  /** Asking the window system costs a round trip, so a size is good for a while. */
  private long area(Window window, long now) {
    if (window.area < 0 || now - window.measuredAt > MEASURE_NANOS) {
      WindowSystem.Size size = system.framebufferSize(window.handle);
      window.area = (long) size.width() * size.height();
      window.measuredAt = now;
    }
    return window.area;
  }

  private @Nullable Window find(long handle) {
    for (int i = 0; i < windows.size(); i++) {
      if (windows.get(i).handle == handle) {
        return windows.get(i);
      }
    }
    return null;
  }
}
