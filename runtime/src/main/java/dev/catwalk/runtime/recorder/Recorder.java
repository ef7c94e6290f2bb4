package dev.catwalk.runtime.recorder;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Home;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.frame.FrameTime;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.lifecycle.Lifecycle;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.probe.Weaver;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps the record of the last seconds, and watches for hitches when asked to. */
public final class Recorder implements AutoCloseable {
  public static final int MAX_THRESHOLD_MILLIS = 60_000;

  private static final int DEFAULT_THRESHOLD_MILLIS = 60;
  private static final int HITCHES_KEPT = 100;
  private static final long TIMELINE_NANOS = 30_000_000_000L;
  private static final long BEFORE_HITCH_NANOS = 3_000_000_000L;
  private static final long STOP_MILLIS = 2000;

  private final GcPauses pauses = new GcPauses();
  private final OwnWork ownWork = new OwnWork();
  private final Recent<Hitch> hitches = new Recent<>(HITCHES_KEPT);
  private final AtomicLong hitchCount = new AtomicLong();
  private final List<Consumer<Hitch>> listeners = new CopyOnWriteArrayList<>();
  private final AtomicBoolean started = new AtomicBoolean();
  private final long sinceNanos = System.nanoTime();
  private final Frames frames;
  private final Log log;
  private final Lifecycle lifecycle;
  private final Weaver weaver;
  private final Home home;
  private final Workers workers;
  private final Health health;
  private volatile int thresholdMillis = DEFAULT_THRESHOLD_MILLIS;
  private volatile @Nullable Thread watcher;
  private @Nullable HitchReporter reporter;
  private boolean closed;

  public Recorder(
      Frames frames,
      Log log,
      Lifecycle lifecycle,
      Weaver weaver,
      Home home,
      Workers workers,
      Health health) {
    this.frames = frames;
    this.log = log;
    this.lifecycle = lifecycle;
    this.weaver = weaver;
    this.home = home;
    this.workers = workers;
    this.health = health;
    frames.onEnd(this::startAtFirstFrame);
  }

  /** The last few thousand frames, oldest first. */
  public List<FrameTime> frames() {
    return frames.since(0);
  }

  public FrameStats stats() {
    return FrameStats.of(frames(), System.nanoTime());
  }

  /** The last pauses for garbage collection, oldest first. */
  public List<GcPause> pauses() {
    return pauses.recent();
  }

  /** The last hitches, oldest first. */
  public List<Hitch> hitches() {
    return hitches.all();
  }

  /** Hitches are counted only while they are watched for. */
  public long hitchCount() {
    return hitchCount.get();
  }

  /** The listener runs on a thread of ours. */
  public void onHitch(Consumer<Hitch> listener) {
    listeners.add(listener);
  }

  public OwnWork ownWork() {
    return ownWork;
  }

  public int thresholdMillis() {
    return thresholdMillis;
  }

  public boolean isWatching() {
    return watcher != null;
  }

  /** Starts to watch for hitches, or changes the threshold. */
  public synchronized void watch(String millis) {
    if (closed) {
      throw new IllegalStateException("Catwalk is closing.");
    }
    thresholdMillis = Arguments.wholeNumber("The threshold", millis, 1, MAX_THRESHOLD_MILLIS);
    if (reporter == null) {
      HitchFiles files = new HitchFiles(home.reports());
      reporter = new HitchReporter(this, weaver, log, files, workers, health);
    }
    if (watcher == null) {
      LongSupplier nanos = () -> MILLISECONDS.toNanos(thresholdMillis);
      watcher = workers.start("hitches", new HitchWatcher(frames, pauses, nanos, reporter));
    }
  }

  public synchronized void stopWatching() {
    Thread running = watcher;
    watcher = null;
    if (running != null) {
      running.interrupt();
      Workers.await(running, STOP_MILLIS);
    }
  }

  public Path saveTimeline() {
    long from = sinceNanos + Math.max(0, System.nanoTime() - sinceNanos - TIMELINE_NANOS);
    return timeline(from, hitches()).save(home.reports(), "Timeline");
  }

  @Override
  public synchronized void close() {
    closed = true;
    stopWatching();
    try {
      if (reporter != null) {
        reporter.close();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    pauses.close();
  }

  Frames source() {
    return frames;
  }

  boolean hearsPauses() {
    return pauses.areHeard();
  }

  Timeline around(Hitch hitch) {
    List<Hitch> all = new ArrayList<>(hitches());
    all.add(hitch);
    return timeline(hitch.endNanos() - (long) (hitch.millis() * 1e6) - BEFORE_HITCH_NANOS, all);
  }

  void countHitch() {
    hitchCount.incrementAndGet();
  }

  void announce(Hitch hitch) {
    hitches.add(hitch);
    for (Consumer<Hitch> listener : listeners) {
      try {
        listener.accept(hitch);
      } catch (RuntimeException failure) {
        health.report("A hitch listener failed", failure);
      }
    }
  }

  private Timeline timeline(long fromNanos, List<Hitch> shown) {
    return new Timeline(
        fromNanos, System.nanoTime(), frames(), pauses(), shown, new CallTracks(log, lifecycle));
  }

  /** A JVM that draws no frames does not pay for the management classes. */
  private void startAtFirstFrame() {
    if (!started.get() && !started.getAndSet(true)) {
      workers.start("recorder", pauses::start);
    }
  }
}
