package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.probe.Dispatcher;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes the API's calls about frames and screenshots. */
public final class ApiScreenshots {
  private final Semaphore waiting = new Semaphore(Screenshots.MAX_REQUESTS);
  private final Screenshots screenshots;
  private final Dispatcher dispatcher;
  private final Workers workers;
  private final ApiCamera camera;
  private final Runnable frameEnd;

  public ApiScreenshots(
      Screenshots screenshots, Frames frames, Dispatcher dispatcher, Workers workers) {
    this.screenshots = screenshots;
    this.dispatcher = dispatcher;
    this.workers = workers;
    camera = new ApiCamera(screenshots, frames);
    frameEnd = () -> frames.end(camera);
  }

  public void endFrame() {
    dispatcher.quietly(frameEnd);
  }

  /** The supplier gives a width and pixels, and is held weakly. */
  @SuppressWarnings("unchecked")
  public void supplyPixels(Object supplier, boolean wanted) {
    camera.supply((Supplier<Map.Entry<Integer, int[]>>) supplier, wanted);
  }

  /** The listener takes pixels and their width, and is held weakly. */
  @SuppressWarnings("unchecked")
  public void listenForPixels(Object listener, boolean wanted) {
    screenshots.pixelListeners.set((ObjIntConsumer<int[]>) listener, wanted);
  }

  /** Returns at once, and calls one of the two later. */
  public void requestScreenshot(
      @Nullable String name, Consumer<Path> saved, Consumer<String> failed) {
    if (!waiting.tryAcquire()) {
      failed.accept(Screenshots.TOO_MANY);
      return;
    }
    workers.start(
        "screenshot request",
        () -> {
          try {
            saved.accept(screenshots.take(name, 1).get(0));
          } catch (RuntimeException | Error failure) {
            failed.accept(Failures.explain(failure));
          } finally {
            waiting.release();
          }
        });
  }
}
