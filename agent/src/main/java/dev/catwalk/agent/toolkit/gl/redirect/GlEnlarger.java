package dev.catwalk.agent.toolkit.gl.redirect;

import static java.util.Objects.requireNonNull;

import dev.catwalk.agent.toolkit.adapter.Linked;
import dev.catwalk.agent.toolkit.gl.readback.Gl;
import dev.catwalk.agent.toolkit.gl.readback.GlFeatures;
import dev.catwalk.agent.toolkit.gl.readback.GlReadback;
import dev.catwalk.agent.toolkit.gl.readback.WindowSystem;
import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.screenshot.Area;
import dev.catwalk.runtime.screenshot.Exposure;
import dev.catwalk.runtime.screenshot.LargeShot;
import dev.catwalk.runtime.screenshot.Screenshots;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Takes high-resolution shots of an engine's window by redirecting its next regular frame. Asking
 * the game to draw once more would also step it.
 */
public final class GlEnlarger implements EngineHooks.Follower {
  public static final String NO_ENGINE =
      "Of OpenGL games, HighResShot renders those on libGDX or jMonkeyEngine. "
          + LargeShot.GIVE_A_RENDERER;

  /** The clock is held until the shot has not cost the game anything for this many frames. */
  private static final int QUIET_FRAMES = 3;

  private static final long FINISH_SECONDS = 30;

  private final Weaver weaver;
  private final WindowSystem system;
  private final Linked<GlTargets> targets;
  private volatile @Nullable EngineHooks hooks;
  private volatile @Nullable LargeShot wanted;
  private volatile @Nullable Take take;
  private final AtomicInteger quietFrames = new AtomicInteger();
  private boolean closed;

  private record Take(
      Thread thread, long window, RedirectedFrame frame, LargeShot shot, Exposure exposure) {}

  public GlEnlarger(Weaver weaver, WindowSystem system, @Nullable ClassLoader loader) {
    this.weaver = weaver;
    this.system = system;
    targets = new Linked<>(loader, GlTargets::new);
  }

  /** Runs on the thread that asks, one at a time. */
  public void ask(LargeShot shot) {
    EngineHooks woven = hooks;
    if (woven == null) {
      Engine engine = Engine.running(weaver);
      if (engine == null) {
        shot.refuse(NO_ENGINE);
        return;
      }
      woven = new EngineHooks(weaver, engine, this);
      hooks = woven;
    }
    quietFrames.set(0);
    woven.setOpen(true);
    targets.get();
    wanted = shot;
  }

  public void forget() {
    targets.forget();
  }

  /** Between two frames of the game's window. */
  public synchronized void beginIfWanted(long window) {
    LargeShot shot = wanted;
    if (shot == null || take != null || closed || !shot.isWanted()) {
      return;
    }
    Gl gl = system.glFor(window);
    if (system.isMinimised(window)) {
      shot.refuse(WindowSystem.MINIMISED);
    } else if (gl != null) {
      begin(gl, window, shot);
    }
    system.askToDraw();
  }

  public boolean isRedirecting(long window) {
    Take running = take;
    return running != null && running.window == window;
  }

  /** Just before the swap, with the window's context current. */
  public synchronized void finish(Gl gl, GlReadback readback) {
    long start = System.nanoTime();
    Take done = requireNonNull(take);
    end();
    try (RedirectedFrame frame = done.frame) {
      frame.suspend();
      frame.showInWindow();
      WindowSystem.Size size = system.framebufferSize(done.window);
      if (!frame.hasWindowSize(size.width(), size.height())) {
        throw new IllegalStateException("The window was resized during the shot. Try again.");
      }
      if (frame.usedOwnBuffers()) {
        done.shot.warn(
            "The game's own framebuffers kept their size, so what it drew through them gained no detail.");
      }
      readback.capture(gl, frame.wantedPart(), done.exposure, start);
    } catch (IllegalStateException failure) {
      done.exposure.fail(Failures.explain(failure));
    }
  }

  /** After each frame of the game. */
  public void frameEnded(boolean readingBack) {
    EngineHooks woven = hooks;
    if (woven == null || quietFrames.get() > QUIET_FRAMES) {
      return;
    }
    LargeShot shot = wanted;
    if (readingBack || take != null || (shot != null && shot.isWanted())) {
      quietFrames.set(0);
    } else if (quietFrames.incrementAndGet() > QUIET_FRAMES) {
      woven.setOpen(false);
    }
  }

  /** Our targets go with the window's context. */
  public synchronized void beforeDestroy(long window) {
    if (isRedirecting(window)) {
      requireNonNull(take).exposure.fail(Screenshots.WINDOW_CLOSED);
      end();
    }
  }

  @Override
  public boolean before(EngineHooks.Use use) {
    Take running = take;
    if (running == null
        || running.thread != Thread.currentThread()
        || system.glFor(running.window) == null) {
      return false;
    }
    RedirectedFrame frame = running.frame;
    frame.suspend();
    if (use == EngineHooks.Use.COPY && frame.drawsOnWindow()) {
      frame.showInWindow();
      frame.close();
      end();
      running.exposure.fail(
          "The game copies a framebuffer of its own to the window, and HighResShot does not scale up. "
              + LargeShot.GIVE_A_RENDERER);
      return false;
    }
    if (use != EngineHooks.Use.STATE && frame.readsWindow()) {
      frame.showInWindow();
    }
    return true;
  }

  @Override
  public void after() {
    Take running = take;
    if (running != null) {
      running.frame.resume();
    }
  }

  /** A frame that has begun must end while the hooks run, or the game would go on drawing in it. */
  public void close() {
    synchronized (this) {
      closed = true;
      long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(FINISH_SECONDS);
      try {
        while (take != null && deadline - System.nanoTime() > 0) {
          TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
    EngineHooks woven = hooks;
    if (woven != null) {
      woven.close();
    }
  }

  private void begin(Gl gl, long window, LargeShot shot) {
    long start = System.nanoTime();
    WindowSystem.Size size = system.framebufferSize(window);
    LargeShot.Framing framing = shot.frame(size.width(), size.height());
    Exposure exposure =
        framing != null && canRender(gl, framing.whole(), shot) ? shot.expose(framing) : null;
    if (framing == null || exposure == null) {
      return;
    }
    RedirectedFrame frame;
    try {
      frame =
          new RedirectedFrame(
              gl, targets.get(), new Area(0, 0, size.width(), size.height()), framing);
    } catch (IllegalStateException failure) {
      exposure.fail(Failures.explain(failure));
      return;
    }
    quietFrames.set(0);
    requireNonNull(hooks).setOpen(true);
    take = new Take(Thread.currentThread(), window, frame, shot, exposure);
    frame.resume();
    exposure.stalledSince(start);
  }

  private boolean canRender(Gl gl, Area whole, LargeShot shot) {
    GlFeatures features = GlFeatures.of(gl);
    if (features.embedded() || features.version() < 30) {
      shot.refuse("HighResShot needs a desktop OpenGL 3 driver. " + LargeShot.GIVE_A_RENDERER);
      return false;
    }
    int limit = targets.get().maxSide(gl);
    if (Math.max(whole.width(), whole.height()) > limit) {
      shot.refuse("The graphics device renders at most " + limit + " pixels a side. Ask for less.");
      return false;
    }
    return true;
  }

  private synchronized void end() {
    take = null;
    notifyAll();
  }
}
