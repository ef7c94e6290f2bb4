package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerClass;
import dev.catwalk.runtime.object.TickCost;
import dev.catwalk.runtime.object.TrackedClass;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.trace.CallLogger;
import org.jspecify.annotations.Nullable;

/** Woven into a tick method. Ticks are many, so this asks for the exit only to time a sample. */
final class TickProbe implements Probe {
  /** A prime, so that the samples do not fall on the same objects in each frame. */
  private static final int SAMPLE_EVERY = 61;

  private static final int STATE =
      Stage.PLAYING | Stage.TICKED | TrackedObject.BEGIN_DESTROYED | (-1 << Stage.EPOCH_SHIFT);

  private final Lifecycle lifecycle;
  private final PhaseSite site;
  private final CallLogger logger;
  private final PerClass<Role> roles;

  /** What this method is to one class of objects. Its override, if any, counts the tick. */
  private record Role(TrackedClass type, boolean isOutermost) {}

  TickProbe(Lifecycle lifecycle, PhaseSite site, CallLogger logger, Cells cells) {
    this.lifecycle = lifecycle;
    this.site = site;
    this.logger = logger;
    this.roles = new PerClass<>(cells, this::roleIn);
  }

  @Override
  public boolean readsArguments() {
    return true;
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    Object object = site.objectOf(call, self);
    if (object == null) {
      return false;
    }
    Role role = roles.get(object.getClass());
    if (!site.holdsUnder(role.type.tracking())) {
      return false;
    }
    boolean timed = role.isOutermost && count(object, role.type.ticks);
    boolean logged = lifecycle.category.admits(Verbosity.VERY_VERBOSE);
    if (!timed && !logged) {
      return false;
    }
    call.number = -1;
    if (logged) {
      logger.enter(call, self);
    }
    call.attachment = timed ? role.type.ticks : null;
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
    TrackedObject entry = lifecycle.registry.meet(object);
    if (entry != null) {
      entry.ticks++;
      if ((entry.life & STATE) != (lifecycle.epochBits() | Stage.PLAYING | Stage.TICKED)) {
        lifecycle.transitions.unusualTick(entry, object, site);
      }
    }
    cost.calls++;
    if (--cost.untilSample > 0) {
      return false;
    }
    // A class with few objects needs its first samples sooner.
    cost.untilSample = cost.samples < SAMPLE_EVERY ? 1 : SAMPLE_EVERY;
    return true;
  }

  private Role roleIn(Class<?> type) {
    boolean overridden =
        site.named().owner() == null
            && site.overrides().isOverridden(type, site.className(), site.method());
    return new Role(lifecycle.registry.classes().of(type), !overridden);
  }
}
