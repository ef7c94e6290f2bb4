package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerClass;
import dev.catwalk.runtime.log.Category;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.SteadyObjects;
import dev.catwalk.runtime.object.TickCost;
import dev.catwalk.runtime.object.TrackedClass;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.object.Tracking;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Shortcut;
import dev.catwalk.runtime.trace.CallLogger;
import org.jspecify.annotations.Nullable;

/** Woven into a tick method. Ticks are many, so this asks for the exit only to time a sample. */
final class TickProbe extends Shortcut {
  private static final int STATE =
      Stage.PLAYING | Stage.TICKED | TrackedObject.BEGIN_DESTROYED | (-1 << Stage.EPOCH_SHIFT);

  private final Lifecycle lifecycle;
  private final Category category;
  private final Registry registry;
  private final SteadyObjects steady;
  private final PhaseSite site;
  private final CallLogger logger;
  private final PerClass<Role> roles;
  private final boolean needsArguments;

  /** What this method is to one class of objects. Its override, if any, counts the tick. */
  private static final class Role {
    final TrackedClass type;
    final TickCost cost;
    final boolean isOutermost;

    /** The rules under which the site was last seen to hold. */
    @Nullable Tracking heldUnder;

    Role(TrackedClass type, boolean isOutermost) {
      this.type = type;
      this.cost = type.ticks;
      this.isOutermost = isOutermost;
    }
  }

  TickProbe(Lifecycle lifecycle, PhaseSite site, CallLogger logger, Cells cells) {
    this.lifecycle = lifecycle;
    this.category = lifecycle.category;
    this.registry = lifecycle.registry;
    this.steady = registry.steady();
    this.site = site;
    this.logger = logger;
    this.roles = new PerClass<>(cells, this::roleIn);
    this.needsArguments = site.needsArguments();
  }

  @Override
  public boolean readsArguments() {
    return true;
  }

  @Override
  public @Nullable Object apply(@Nullable Object self) {
    try {
      if (self != null && !needsArguments && isRoutine(self)) {
        return null;
      }
    } catch (Throwable failure) {
      return failed(failure);
    }
    return entering(self);
  }

  /**
   * Counts a tick that needs nothing else. Each instruction here matters: the fewer there are, the
   * more of the game's cache misses the processor overlaps.
   */
  @SuppressWarnings("ReferenceEquality") // Any change of the rules makes a new Tracking.
  private boolean isRoutine(Object self) {
    if (category.level() == Verbosity.VERY_VERBOSE) {
      return false;
    }
    Role role = roles.get(self.getClass());
    if (!role.isOutermost) {
      return true;
    }
    TickCost cost = role.cost;
    if (cost.calls + 1 < cost.nextSample
        && role.heldUnder == role.type.tracking()
        && steady.has(self)) {
      cost.calls++;
      return true;
    }
    return false;
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    Object object = site.objectOf(call, self);
    if (object == null) {
      return false;
    }
    Role role = roles.get(object.getClass());
    Tracking tracking = role.type.tracking();
    if (!site.holdsUnder(tracking)) {
      return false;
    }
    role.heldUnder = tracking;
    boolean timed = role.isOutermost && count(object, role.cost);
    boolean logged = category.admits(Verbosity.VERY_VERBOSE);
    if (!timed && !logged) {
      return false;
    }
    call.number = -1;
    if (logged) {
      logger.enter(call, self);
    }
    call.attachment = timed ? role.cost : null;
    call.time = System.nanoTime();
    return true;
  }

  @Override
  public void exit(Call call, @Nullable Object self) {
    if (call.attachment instanceof TickCost cost) {
      cost.sampledNanos += System.nanoTime() - call.time;
      cost.samples++;
    }
    if (call.number >= 0) {
      logger.exit(call, self);
    }
  }

  /** Returns whether to time this tick. */
  private boolean count(Object object, TickCost cost) {
    // Meeting it first keeps an unknown object from passing for a settled one with its hash.
    TrackedObject entry = registry.meet(object);
    if (entry != null && !steady.has(object)) {
      if (!isPlaying(entry)) {
        lifecycle.transitions.unusualTick(entry, object, site);
      }

      if (isPlaying(entry)) {
        registry.settle(entry);
      }
    }
    boolean timed = cost.count();
    if (timed) {
      lifecycle.ticking();
    }
    return timed;
  }

  private boolean isPlaying(TrackedObject entry) {
    return (entry.life & STATE) == (lifecycle.epochBits() | Stage.PLAYING | Stage.TICKED);
  }

  private Role roleIn(Class<?> type) {
    boolean overridden =
        site.named().owner() == null
            && site.overrides().isOverridden(type, site.className(), site.method());
    return new Role(registry.classes().of(type), !overridden);
  }
}
