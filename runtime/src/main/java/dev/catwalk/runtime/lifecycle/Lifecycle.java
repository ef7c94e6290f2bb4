package dev.catwalk.runtime.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.catwalk.api.Phase;
import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.log.Category;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.Snapshots;
import dev.catwalk.runtime.object.History;
import dev.catwalk.runtime.object.LifeListener;
import dev.catwalk.runtime.object.PhaseMethod;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.Relations;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.object.Tracking;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.TypeInfo;
import dev.catwalk.runtime.trace.CallLogger;
import dev.catwalk.runtime.trace.CallText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Follows objects through their phases: makes the probes, and keeps what they see. */
public final class Lifecycle implements LifeListener {
  private static final int MAX_DEAD = 4096;

  public final Violations violations;

  final Registry registry;
  final Category category;
  final Transitions transitions;
  final ThreadNames threads;

  private final List<CallRing.Source> sources = new CopyOnWriteArrayList<>();
  private final Deque<TrackedObject> dead = new ArrayDeque<>();
  private final HistoryStock histories = new HistoryStock();
  private final Map<Phase, LongAdder> counts = new EnumMap<>(Phase.class);
  private final AtomicInteger rulesSettling = new AtomicInteger();
  private final AtomicInteger epoch = new AtomicInteger(1);
  private final Relations relations;
  private final Log log;
  private final Snapshots snapshots;
  private final Frames frames;
  private final Cells cells;
  private volatile @Nullable CallRing ring;
  private long tickingFrame;

  public Lifecycle(
      Registry registry,
      Relations relations,
      Log log,
      Snapshots snapshots,
      Frames frames,
      Cells cells,
      Workers workers) {
    this.registry = registry;
    this.relations = relations;
    this.log = log;
    this.snapshots = snapshots;
    this.frames = frames;
    this.cells = cells;
    category = log.categories().named("LogLifecycle");
    violations = new Violations(log, category, workers);
    transitions = new Transitions(this, relations);
    threads = new ThreadNames(cells);
    for (Phase phase : Phase.values()) {
      counts.put(phase, new LongAdder());
    }
  }

  /** Makes the probe for each method of one name. It gives null for an overload that cannot fit. */
  public BiFunction<TypeInfo, MethodInfo, @Nullable Probe> probes(
      Phase phase, List<PhaseMethod> option, PhaseMethod named) {
    Overrides overrides = new Overrides();
    return (type, method) ->
        named.fits(method)
            ? probe(new PhaseSite(phase, option, named, overrides, type.name(), method))
            : null;
  }

  /**
   * Calls are missed while the rules of loaded classes change. Until the result is run nothing is
   * reported, and from then on every object's past counts as unknown.
   */
  public Runnable rulesChanging() {
    rulesSettling.incrementAndGet();
    return () -> {
      epoch.updateAndGet(number -> number % 0xffff + 1);
      rulesSettling.decrementAndGet();
    };
  }

  @Override
  public void constructed(TrackedObject entry, @Nullable TrackedObject creator) {
    if (entry.history == null) {
      entry.life |= epochBits();
      entry.history = histories.take();
      entry.history.add(History.CONSTRUCTED, System.nanoTime(), frames.count(), threads.current());
    }
    History outer = creator == null ? null : creator.history;
    if (outer != null && beginsPlay(entry) && beginsPlay(requireNonNull(creator))) {
      if (outer.parts == null) {
        outer.parts = new ArrayList<>(2);
      }
      outer.parts.add(entry);
    }
  }

  @Override
  public void collected(TrackedObject entry) {
    History history = requireNonNull(entry.history);
    history.parts = null;
    history.add(History.COLLECTED, System.nanoTime(), frames.count(), 0);
    synchronized (dead) {
      dead.addFirst(entry);
      if (dead.size() > MAX_DEAD) {
        dead.removeLast();
      }
    }
  }

  /** Transitions so far, or for ticks the calls. */
  public long count(Phase phase) {
    return phase == Phase.TICK
        ? registry.classes().all().stream().mapToLong(type -> type.ticks.calls).sum()
        : requireNonNull(counts.get(phase)).sum();
  }

  /** In the order in which they started. */
  public List<LifeCall> recentCalls() {
    CallRing calls = ring;
    return calls == null ? List.of() : calls.calls(sources, threads);
  }

  /** The objects that were collected last, the latest first. */
  public List<TrackedObject> recentDead() {
    synchronized (dead) {
      return List.copyOf(dead);
    }
  }

  int epochBits() {
    return epoch.getPlain() << Stage.EPOCH_SHIFT;
  }

  boolean isCurrent(TrackedObject entry) {
    return (entry.life ^ epochBits()) >>> Stage.EPOCH_SHIFT == 0;
  }

  /**
   * Comes before any change of stage. Forgets the stage of an object whose earlier calls may have
   * been missed.
   */
  History historyOf(TrackedObject entry, long now) {
    registry.unsettle(entry);
    if (!isCurrent(entry)) {
      entry.life = (entry.life & Stage.LASTING) | TrackedObject.ADOPTED | epochBits();
    }
    History history = entry.history;
    if (history == null) {
      history = histories.take();
      history.add(History.FOUND, now, frames.count(), threads.current());
      entry.history = history;
    }
    return history;
  }

  void note(TrackedObject entry, Phase phase, long now) {
    requireNonNull(entry.history).add(phase.ordinal(), now, frames.count(), threads.current());
    requireNonNull(counts.get(phase)).increment();
  }

  /** Called for a few of the ticks. */
  void ticking() {
    if (tickingFrame != frames.count()) {
      tickingFrame = frames.count();
      registry.steady().warm();
    }
  }

  void record(TrackedObject entry, int method, long start) {
    requireNonNull(ring)
        .add(entry, method, threads.current(), frames.count(), start, System.nanoTime());
  }

  void report(Check check, TrackedObject entry, Object object, PhaseSite site, String detail) {
    Tracking tracking = entry.type().tracking();
    if (tracking != null
        && rulesSettling.get() == 0
        && isCurrent(entry)
        && check.appliesTo(tracking)) {
      violations.add(
          check,
          entry,
          tracking,
          () ->
              relations.nameOf(object) + " in " + site.label() + " " + check.fault + detail + ".");
    }
  }

  synchronized int numberOf(PhaseSite site) {
    if (ring == null) {
      ring = new CallRing();
    }
    sources.add(new CallRing.Source(site.phase(), site.label()));
    return sources.size() - 1;
  }

  private Probe probe(PhaseSite site) {
    site.overrides().add(site.className(), site.method());
    CallText text = new CallText(site.className(), site.method(), snapshots);
    return site.phase() == Phase.TICK
        ? new TickProbe(
            this, site, new CallLogger(log, category, Verbosity.VERY_VERBOSE, text), cells)
        : new PhaseProbe(this, site, new CallLogger(log, category, Verbosity.VERBOSE, text), cells);
  }

  private static boolean beginsPlay(TrackedObject entry) {
    Tracking tracking = entry.type().tracking();
    return tracking != null && tracking.phases().containsKey(Phase.BEGIN_PLAY);
  }
}
