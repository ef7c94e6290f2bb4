package dev.catwalk.runtime.screenshot;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.NewFiles;
import dev.catwalk.runtime.base.Preload;
import dev.catwalk.runtime.base.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns exposures into files on workers, and bounds the memory of those on their way. */
final class Darkroom implements AutoCloseable {
  private static final long MAX_BYTES = 512L << 20;
  private static final int FINISH_SECONDS = 30;
  private static final int MAX_HELPERS = 3;

  final PixelBuffers buffers;

  /** The pixels live in the game's heap. */
  private final long capacity = Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / 8);

  private final AtomicLong used = new AtomicLong();
  private final AtomicLong opened = new AtomicLong();
  private final AtomicInteger unfinished = new AtomicInteger();
  private final AtomicInteger developing = new AtomicInteger();
  private final int helperCount =
      Math.min(MAX_HELPERS, Runtime.getRuntime().availableProcessors() - 1);
  private final ExecutorService worker;
  private final ExecutorService helpers;
  private final Path folder;
  private final PixelListeners listeners;
  private final Consumer<Path> onSaved;
  private volatile AtomicLong lastStallNanos = new AtomicLong();

  Darkroom(Path folder, Workers workers, Consumer<Path> onSaved, PixelListeners listeners) {
    this.listeners = listeners;
    this.folder = folder;
    this.onSaved = onSaved;
    this.buffers = new PixelBuffers(workers);
    this.worker = workers.pool("screenshot", 1);
    this.helpers = workers.pool("screenshot helper", MAX_HELPERS);
  }

  /** Starts a worker and loads classes now, so that the game's thread need not. */
  void warmUp() {
    Preload.classes(
        Exposure.class,
        Exposure.Print.class,
        Exposure.Negative.class,
        Development.class,
        FileNames.Reserved.class);
    worker.execute(() -> new Png(new int[1], 1, 1, new Crew(helpers, 0)));
  }

  long capacity() {
    return capacity;
  }

  boolean tryReserve(long bytes) {
    if (used.addAndGet(bytes) <= capacity) {
      return true;
    }
    release(bytes);
    return false;
  }

  void release(long bytes) {
    used.addAndGet(-bytes);
  }

  /** The exposure's memory is reserved already. */
  Exposure open(int width, int height, List<Exposure.Print> prints) {
    opened.incrementAndGet();
    unfinished.incrementAndGet();
    return new Exposure(this, width, height, prints);
  }

  void develop(Exposure exposure, int @Nullable [] pixels, Exposure.@Nullable Negative negative) {
    developing.incrementAndGet();
    try {
      worker.execute(new Development(exposure, pixels, negative));
    } catch (RejectedExecutionException closed) {
      developing.decrementAndGet();
      exposure.fail(Screenshots.STOPPED);
    }
  }

  void finish(Exposure exposure) {
    release((long) Integer.BYTES * exposure.width() * exposure.height());
    unfinished.decrementAndGet();
  }

  long exposuresSoFar() {
    return opened.get();
  }

  boolean isDeveloping() {
    return developing.get() > 0;
  }

  /** Whether a camera still owes the pixels of a frame that it has claimed. */
  boolean awaitsPixels() {
    return unfinished.get() > developing.get();
  }

  long lastStallMicros() {
    return TimeUnit.NANOSECONDS.toMicros(lastStallNanos.get());
  }

  @Override
  public void close() {
    worker.shutdown();
    try {
      worker.awaitTermination(FINISH_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      helpers.shutdown();
    }
  }

  private final class Development implements Runnable {
    private final Exposure exposure;
    private final int @Nullable [] filled;
    private final Exposure.@Nullable Negative negative;

    Development(Exposure exposure, int @Nullable [] filled, Exposure.@Nullable Negative negative) {
      this.exposure = exposure;
      this.filled = filled;
      this.negative = negative;
    }

    @Override
    public void run() {
      // Waking this thread may have pushed the game's off its core.
      Workers.giveWay();
      try {
        Png png = encode();
        lastStallNanos = exposure.stallNanos;
        for (Exposure.Print print : exposure.prints) {
          save(print, png);
        }
        finish(exposure);
      } catch (RuntimeException | Error failure) {
        exposure.fail("Cannot encode the screenshot: " + Failures.explain(failure));
      } finally {
        developing.decrementAndGet();
      }
    }

    private Png encode() {
      int[] pixels = filled;
      if (pixels == null) {
        pixels = exposure.blank();
        requireNonNull(negative).copyTo(pixels);
      }
      Png png =
          new Png(pixels, exposure.width(), exposure.height(), new Crew(helpers, helperCount));
      listeners.offer(pixels, exposure.width());
      buffers.giveBack(pixels);
      return png;
    }

    private void save(Exposure.Print print, Png png) {
      try {
        Path file = NewFiles.write(folder, print.names(), png::writeTo);
        onSaved.accept(file);
        print.request().saved(print.frame(), file);
      } catch (RuntimeException failure) {
        print.request().fail(Failures.explain(failure));
      }
    }
  }
}
