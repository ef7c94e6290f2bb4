package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Adapter;
import dev.catwalk.agent.toolkit.gl.readback.GlReadback;
import dev.catwalk.agent.toolkit.gl.readback.WindowSystem;
import dev.catwalk.agent.toolkit.gl.redirect.GlEnlarger;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.screenshot.Camera;
import dev.catwalk.runtime.screenshot.LargeShot;
import dev.catwalk.runtime.screenshot.Shutter;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What the OpenGL toolkits share: a frame ends at the buffer swap, and is read just before it. */
abstract class GlAdapter implements Adapter, Camera {
  private final AtomicReference<@Nullable Runnable> idleWork = new AtomicReference<>();
  private final Frames frames;
  private final WindowSystem system;
  private final Shutter shutter;
  private final GlWindows windows;
  private final @Nullable GlEnlarger enlarger;

  /** Whether the toolkit is known to be initialised, and the game to sleep until an event comes. */
  private volatile boolean waitsForEvents;

  private volatile boolean drewSinceEvents;

  GlAdapter(Services services, WindowSystem system) {
    this(services, system, null);
  }

  GlAdapter(Services services, WindowSystem system, @Nullable GlEnlarger enlarger) {
    this.enlarger = enlarger;
    frames = services.frames();
    this.system = system;
    shutter = services.screenshots().add(this);
    windows = new GlWindows(system, shutter, enlarger);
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
    system.prepare();
    GlReadback.prepare();
  }

  @Override
  public void requestFrame() {
    system.askToDraw();
    endWait();
  }

  @Override
  public void enlarge(LargeShot shot) {
    if (enlarger == null) {
      shot.refuse(GlEnlarger.NO_ENGINE);
    } else {
      prepare();
      enlarger.ask(shot);
      endWait();
    }
  }

  @Override
  public void close() {
    shutter.close();
    if (enlarger != null) {
      enlarger.close();
    }
    if (windows.beginClosing()) {
      requestFrame();
      windows.finishClosing();
    }
    frames.withdraw(this);
  }

  final void beforeSwap(long window) {
    if (windows.beforeSwap(window)) {
      drewSinceEvents = true;
      frames.end(this);
    }
  }

  final void beforeEvents(boolean mayBlock) {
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

  final void beforeDestroy(long window) {
    windows.beforeDestroy(window);
  }

  /** For a method in which the game sleeps until an event comes. */
  final Probe waitProbe() {
    return new Probe() {
      @Override
      public boolean enter(Call call, @Nullable Object self) {
        beforeEvents(true);
        frames.idle(GlAdapter.this);
        return true;
      }

      @Override
      public void exit(Call call, @Nullable Object self) {
        frames.begin(GlAdapter.this);
      }
    };
  }

  final void beforeTerminate() {
    windows.beforeTerminate();
    synchronized (this) {
      waitsForEvents = false;
    }
    frames.withdraw(this);
    system.forget();
    if (enlarger != null) {
      enlarger.forget();
    }
  }

  /** The lock keeps the toolkit from terminating under the call. */
  private synchronized void endWait() {
    if (waitsForEvents) {
      system.postEvent();
    }
  }

  /** A wait that began before the attach runs without our hook. */
  final void noticeWaitIn(String methodPrefix) {
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      for (StackTraceElement frame : stack) {
        if (frame.getMethodName().startsWith(methodPrefix)) {
          waitsForEvents = true;
          frames.offer(this);
        }
      }
    }
  }
}
