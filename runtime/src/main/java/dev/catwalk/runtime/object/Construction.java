package dev.catwalk.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerThread;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.Shortcut;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Woven into a constructor of a tracked class. A chain of them registers one object. */
public final class Construction extends Shortcut {
  private final Registry registry;
  private final LifeListener listener;
  private final PerThread<Latest> threads;

  /** The record of the thread that ran this constructor last, which is most often the caller. */
  private Latest likely = new Latest();

  /** The last constructor that a thread entered or left. Its creators' are those still running. */
  private static final class Latest {
    @Nullable TrackedObject entry;
  }

  private Construction(Registry registry, LifeListener listener, PerThread<Latest> threads) {
    this.registry = registry;
    this.listener = listener;
    this.threads = threads;
  }

  /** Makes the probe for each constructor. */
  public static Supplier<Probe> probes(Registry registry, LifeListener listener, Cells cells) {
    PerThread<Latest> threads = new PerThread<>(cells, Latest::new);
    return () -> new Construction(registry, listener, threads);
  }

  @Override
  public @Nullable Object apply(@Nullable Object self) {
    try {
      TrackedObject entry = likely.entry;
      boolean isOwn =
          (entry != null && entry.refersTo(self)) ? resume(entry) : begin(requireNonNull(self));
      return isOwn ? leaving() : null;
    } catch (Throwable failure) {
      return failed(failure);
    }
  }

  @Override
  public boolean leave(Object self, boolean threw) {
    TrackedObject entry = likely.entry;
    if (entry == null || !entry.refersTo(self)) {
      entry = unwindTo(self);
    }
    if (entry != null) {
      entry.life = (entry.life & ~TrackedObject.CONSTRUCTING) | (threw ? TrackedObject.FAILED : 0);
    }
    return true;
  }

  /** Also ends deeper constructors, whose exits a stack overflow may have cut short. */
  private @Nullable TrackedObject unwindTo(Object self) {
    Latest latest = threads.get();
    TrackedObject entry = latest.entry;
    for (; entry != null && !entry.refersTo(self); entry = entry.creator) {
      if (entry.is(TrackedObject.CONSTRUCTING)) {
        entry.life &= ~TrackedObject.CONSTRUCTING;
      }
    }
    latest.entry = entry;
    return entry;
  }

  /** Returns false if the constructor is running already, because two rules cover it. */
  private static boolean resume(TrackedObject entry) {
    int life = entry.life;
    entry.life = life | TrackedObject.CONSTRUCTING;
    return (life & TrackedObject.CONSTRUCTING) == 0;
  }

  private boolean begin(Object self) {
    Latest latest = threads.get();
    TrackedObject creator = latest.entry;
    if (likely != latest) {
      likely = latest;
    }
    if (creator != null && creator.refersTo(self)) {
      return resume(creator);
    }

    TrackedClass type = registry.classes().of(self.getClass());
    Tracking tracking = type.tracking();
    if (tracking == null) {
      return false;
    }
    while (creator != null && !creator.is(TrackedObject.CONSTRUCTING)) {
      creator = creator.creator;
    }
    TrackedObject entry = registry.register(self, type, creator);
    latest.entry = entry;
    if (type.hasPhases()) {
      listener.constructed(entry, creator);
      if (tracking.phases().containsKey(Phase.TICK)) {
        // Hashed at once, so that its ticks cannot pass for those of a settled object.
        registry.hash(entry);
      }
    }
    return true;
  }
}
