package dev.catwalk.agent.toolkit.fx;

import dev.catwalk.agent.toolkit.adapter.Adapter;
import dev.catwalk.agent.toolkit.adapter.Before;
import dev.catwalk.agent.toolkit.adapter.Linked;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.screenshot.Camera;
import dev.catwalk.runtime.screenshot.LargeShot;
import dev.catwalk.runtime.screenshot.Shutter;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** JavaFX: a frame is a pulse. */
public final class FxAdapter implements Adapter, Camera {
  public static final String HOOKS = "com.sun.javafx.tk.quantum.QuantumToolkit pulseFromQueue exit";

  private static final long ANSWER_MILLIS = 1000;

  private final Services services;
  private final Linked<FxPicture> fx;
  private final Shutter shutter;

  /** Asking JavaFX anything before it runs would start it. */
  private volatile boolean running;

  /** Belongs to JavaFX's thread. */
  private boolean exited;

  public FxAdapter(Services services, @Nullable ClassLoader loader) {
    this.services = services;
    fx = new Linked<>(loader, FxPicture::new);
    shutter = services.screenshots().add(this);
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().startsWith("QuantumRenderer")) {
        running = true;
        services.frames().offer(this);
      }
    }
  }

  @Override
  public Probe probeFor(String method) {
    return method.equals("exit") ? Before.call((call, self) -> beforeExit()) : new Pulse();
  }

  @Override
  public String name() {
    return "JavaFX";
  }

  @Override
  public Rank rank() {
    return Rank.WIDGETS;
  }

  @Override
  public void wake(Runnable work) {
    if (running) {
      fx.get().runLater(() -> services.runSafely(work));
    }
  }

  /** Only JavaFX's thread may look at the windows. If it is stuck, the shot will say where. */
  @Override
  public boolean hasPicture() {
    if (!running) {
      return false;
    }
    BlockingQueue<Boolean> answer = new ArrayBlockingQueue<>(1);
    wake(() -> answer.add(fx.get().mainWindow() != null));
    try {
      return !Boolean.FALSE.equals(answer.poll(ANSWER_MILLIS, TimeUnit.MILLISECONDS)) && running;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  @Override
  public void requestFrame() {
    if (shutter.isPressed()) {
      wake(() -> fx.get().requestPulse());
    }
  }

  @Override
  public void enlarge(LargeShot shot) {
    wake(() -> fx.get().capture(shot));
  }

  @Override
  public void close() {
    shutter.close();
    services.frames().withdraw(this);
  }

  private void beforeExit() {
    running = false;
    exited = true;
    close();
    fx.forget();
  }

  private final class Pulse implements Probe {
    @Override
    public boolean enter(Call call, @Nullable Object self) {
      services.frames().begin(FxAdapter.this);
      return true;
    }

    @Override
    public void exit(Call call, @Nullable Object self) {
      // A pulse that was queued may still come after the toolkit's exit.
      if (exited) {
        return;
      }
      running = true;
      if (shutter.isPressed()) {
        fx.get().capture(shutter);
        requestFrame();
      }
      services.frames().end(FxAdapter.this);
    }
  }
}
