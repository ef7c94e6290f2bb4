package dev.catwalk.agent.toolkit.awt;

import dev.catwalk.agent.toolkit.adapter.Adapter;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.screenshot.Camera;
import dev.catwalk.runtime.screenshot.LargeShot;
import dev.catwalk.runtime.screenshot.Shutter;
import java.awt.EventQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Swing: a frame is an outermost paint on the event thread. */
public final class SwingAdapter implements Adapter, Camera {
  public static final String HOOKS = "javax.swing.RepaintManager beginPaint endPaint";

  private final Services services;
  private final Shutter shutter;
  private final AtomicBoolean captureQueued = new AtomicBoolean();

  private volatile @Nullable SwingEnlarger enlarger;

  /** Belongs to the event thread. */
  private int depth;

  public SwingAdapter(Services services) {
    this.services = services;
    this.shutter = services.screenshots().add(this);
    if (isAwtRunning()) {
      services.frames().offer(this);
    }
  }

  @Override
  public Probe probeFor(String method) {
    return method.equals("beginPaint") ? this::beginPaint : new EndPaint();
  }

  @Override
  public String name() {
    return "Swing";
  }

  @Override
  public Rank rank() {
    return Rank.WIDGETS;
  }

  @Override
  public void wake(Runnable work) {
    EventQueue.invokeLater(() -> services.runSafely(work));
  }

  @Override
  public boolean hasPicture() {
    return isAwtRunning() && SwingPicture.mainWindow() != null;
  }

  /** In an event of its own, since components paint only in part during another paint. */
  @Override
  public void requestFrame() {
    if (shutter.isPressed() && captureQueued.compareAndSet(false, true)) {
      wake(this::capture);
    }
  }

  @Override
  public void enlarge(LargeShot shot) {
    SwingEnlarger made = enlarger == null ? new SwingEnlarger(services.weaver()) : enlarger;
    enlarger = made;
    EventQueue.invokeLater(() -> services.runProbed(() -> made.capture(shot)));
  }

  @Override
  public void close() {
    shutter.close();
    if (enlarger != null) {
      enlarger.close();
    }
    services.frames().withdraw(this);
  }

  private void capture() {
    captureQueued.set(false);
    if (shutter.isPressed()) {
      SwingPicture.capture(shutter);
    }
  }

  private boolean beginPaint(Call call, @Nullable Object self) {
    if (isEventThread(Thread.currentThread()) && depth++ == 0) {
      services.frames().begin(this);
    }
    return false;
  }

  /** Asking AWT itself would start it. Its event thread lives as long as a window does. */
  private static boolean isAwtRunning() {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (isEventThread(thread)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isEventThread(Thread thread) {
    return thread.getClass().getName().equals("java.awt.EventDispatchThread");
  }

  private final class EndPaint implements Probe {
    @Override
    public boolean enter(Call call, @Nullable Object self) {
      if (!isEventThread(Thread.currentThread())) {
        return false;
      }
      // An attach in the middle of a paint has missed its beginning.
      depth = Math.max(0, depth - 1);
      return depth == 0;
    }

    @Override
    public void exit(Call call, @Nullable Object self) {
      requestFrame();
      services.frames().end(SwingAdapter.this);
    }
  }
}
