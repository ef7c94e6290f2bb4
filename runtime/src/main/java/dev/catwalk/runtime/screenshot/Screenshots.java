package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Home;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.frame.GameThread;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes screenshots with the strongest camera that has a picture. */
public final class Screenshots implements AutoCloseable {
  public static final String NAME_THE_IMAGE =
      "Name the method that ends a frame and the image that it draws on:"
          + " frame CLASS#METHOD image=MEMBER";

  public static final String WINDOW_CLOSED = "The game's window has closed.";

  static final int MAX_FRAMES = 1000;
  static final String STOPPED = "Catwalk stopped before the screenshot was taken.";

  static final int MAX_REQUESTS = 256;
  static final String TOO_MANY =
      MAX_REQUESTS + " screenshots are waiting already. Try again when they are done.";

  private static final long REMIND_MILLIS = 250;
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
  private static final long LAST_PIXELS_NANOS = TimeUnit.SECONDS.toNanos(1);

  final PixelListeners pixelListeners;

  private final List<Shutter> shutters = new CopyOnWriteArrayList<>();
  private final List<Consumer<Path>> listeners = new CopyOnWriteArrayList<>();
  private final Set<Request> requests = ConcurrentHashMap.newKeySet();
  private final AtomicLong count = new AtomicLong();
  private final Path folder;
  private final Workers workers;
  private final Health health;
  private final Frames frames;
  private volatile @Nullable Darkroom darkroom;
  private final Map<String, FileNames> usualNames = new HashMap<>();
  private final Semaphore largeTurn = new Semaphore(1, true);

  /** Serves a shot with the API's renderer, and tells whether there is one. */
  private volatile @Nullable Predicate<LargeShot> renderer;

  private volatile boolean closed;

  /** The caveat says what in the picture gained no detail. */
  public record LargeFile(Path path, @Nullable String caveat) {}

  public Screenshots(Home home, Workers workers, Health health, Frames frames) {
    this.folder = home.screenshots();
    this.workers = workers;
    this.health = health;
    this.frames = frames;
    this.pixelListeners = new PixelListeners(workers, health);
  }

  /** The camera gets requests until it closes the shutter. */
  public Shutter add(Camera camera) {
    Shutter shutter = new Shutter(camera, darkroom());
    shutters.add(shutter);
    return shutter;
  }

  /** Saves consecutive frames, and waits until their files are complete. */
  public List<Path> take(@Nullable String name, int frameCount) {
    if (frameCount < 1 || frameCount > MAX_FRAMES) {
      throw new IllegalArgumentException("Ask for 1 to " + MAX_FRAMES + " frames.");
    }
    FileNames names =
        name == null ? usualNames("ScreenShot") : FileNames.chosen(folder, name, frameCount);

    Shutter shutter = awaitCamera();
    Request request = new Request(names, frameCount);
    admit(request);
    try {
      shutter.camera.prepare();
      shutter.press(request);
      return await(request, shutter.camera::requestFrame);
    } finally {
      shutter.withdraw(request);
      requests.remove(request);
    }
  }

  /** Renders the scene at another size, and waits until its file is complete. */
  public LargeFile takeLarge(@Nullable String name, Enlargement enlargement) {
    FileNames names =
        name == null ? usualNames("HighresScreenshot") : FileNames.chosen(folder, name, 1);
    Request request = new Request(names, 1);
    LargeShot shot = new LargeShot(enlargement, request, darkroom());
    admit(request);
    largeTurn.acquireUninterruptibly();
    try {
      Path file = await(request, () -> enlarge(shot)).get(0);
      String caveat = shot.caveat();
      if (caveat != null) {
        health.report("HighResShot: " + caveat);
      }
      return new LargeFile(file, caveat);
    } finally {
      // A camera may still hold a shot that was given up.
      request.fail(STOPPED);
      largeTurn.release();
      requests.remove(request);
    }
  }

  void renderWith(Predicate<LargeShot> given) {
    renderer = given;
  }

  /** What the last saved frame took from the game's thread. */
  public long lastStallMicros() {
    return darkroom().lastStallMicros();
  }

  /** The files saved so far. */
  public long count() {
    return count.get();
  }

  /** The listener runs on a worker, once the file is complete. */
  public void onSaved(Consumer<Path> listener) {
    listeners.add(listener);
  }

  /** Finishes the frames that are captured. Close this while the cameras' hooks still run. */
  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    Darkroom used = darkroom;
    if (used == null) {
      return;
    }
    long start = System.nanoTime();
    while (used.awaitsPixels() && System.nanoTime() - start < LAST_PIXELS_NANOS) {
      LockSupport.parkNanos(POLL_NANOS);
    }
    used.close();
    pixelListeners.close();
    for (Request request : requests) {
      request.fail(STOPPED);
    }
  }

  private synchronized Darkroom darkroom() {
    Darkroom made = darkroom;
    if (made == null) {
      made = new Darkroom(folder, workers, this::announce, pixelListeners);
      darkroom = made;
    }
    return made;
  }

  private synchronized FileNames usualNames(String stem) {
    return usualNames.computeIfAbsent(stem, key -> FileNames.numbered(folder, key));
  }

  private void enlarge(LargeShot shot) {
    Predicate<LargeShot> given = renderer;
    if (shot.isWanted() && (given == null || !given.test(shot))) {
      awaitCamera().camera.enlarge(shot);
    }
  }

  private synchronized void admit(Request request) {
    if (closed) {
      throw new IllegalStateException(STOPPED);
    }
    if (requests.size() >= MAX_REQUESTS) {
      throw new IllegalStateException(TOO_MANY);
    }
    darkroom().warmUp();
    requests.add(request);
  }

  /** Just after a start or an attach, a toolkit may be hooked but not have shown its window yet. */
  private Shutter awaitCamera() {
    shutters.removeIf(Shutter::isClosed);
    long start = System.nanoTime();
    while (!closed && !shutters.isEmpty() && !isOutOfPatience(start)) {
      Shutter best = null;
      for (Shutter shutter : shutters) {
        boolean stronger = best == null || shutter.camera.rank().compareTo(best.camera.rank()) > 0;
        if (stronger && shutter.camera.hasPicture()) {
          best = shutter;
        }
      }
      if (best != null) {
        return best;
      }
      shutters.forEach(shutter -> shutter.camera.requestFrame());
      LockSupport.parkNanos(POLL_NANOS);
    }
    throw new IllegalStateException(
        closed ? STOPPED : "The game shows no window that Catwalk can read. " + NAME_THE_IMAGE);
  }

  private List<Path> await(Request request, Runnable remind) {
    Darkroom room = darkroom();
    long lastProgress = System.nanoTime();
    remind.run();
    while (true) {
      long exposures = room.exposuresSoFar();
      try {
        return request.done.get(REMIND_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException e) {
        boolean exposed = room.exposuresSoFar() != exposures;
        if (exposed || room.isDeveloping()) {
          lastProgress = System.nanoTime();
        } else if (isOutOfPatience(lastProgress)) {
          throw GameThread.notAnswering(frames.thread());
        }
        if (!exposed) {
          remind.run();
        }
      } catch (ExecutionException e) {
        throw Failures.passedOn(e);
      } catch (InterruptedException e) {
        throw Failures.cancelled(e);
      }
    }
  }

  private static boolean isOutOfPatience(long since) {
    return System.nanoTime() - since > GameThread.PATIENCE.toNanos();
  }

  private void announce(Path file) {
    count.incrementAndGet();
    for (Consumer<Path> listener : listeners) {
      try {
        listener.accept(file);
      } catch (RuntimeException failure) {
        health.report("A screenshot listener failed", failure);
      }
    }
  }
}
