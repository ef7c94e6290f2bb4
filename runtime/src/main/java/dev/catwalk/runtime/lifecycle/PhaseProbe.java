package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Phase;
import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.object.PhaseMethod;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.object.Tracking;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.trace.CallLogger;
import dev.catwalk.runtime.trace.CallText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Woven into a method that a {@code track} rule names as a phase. */
final class PhaseProbe implements Probe {
  private final Lifecycle lifecycle;
  private final Phase phase;
  private final List<PhaseMethod> option;
  private final PhaseMethod method;
  private final CallLogger logger;
  private final Verbosity level;
  private final int inPhase;

  /** The option is the list that holds the method, and stands for its rule. */
  PhaseProbe(
      Lifecycle lifecycle,
      Phase phase,
      List<PhaseMethod> option,
      PhaseMethod method,
      CallText text) {
    this.lifecycle = lifecycle;
    this.phase = phase;
    this.option = option;
    this.method = method;
    this.level = phase == Phase.TICK ? Verbosity.VERY_VERBOSE : Verbosity.VERBOSE;
    this.logger = new CallLogger(lifecycle.log, lifecycle.category, level, text);
    this.inPhase = TrackedObject.IN_PHASE << phase.ordinal();
  }

  @Override
  public boolean readsArguments() {
    return true;
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    Object object = method.objectArgument() < 0 ? self : call.reference(method.objectArgument());
    if (object == null || !passesGuard(call)) {
      return false;
    }
    TrackedObject entry = lifecycle.registry.meet(object);
    Tracking tracking = entry == null ? null : entry.type().tracking();
    if (entry == null || tracking == null || tracking.phases().get(phase) != option) {
      return false;
    }
    if (!entry.is(inPhase)) {
      entry.life |= inPhase;
      call.attachment = entry;
      begin(entry, object);
    }
    call.number = -1;
    if (lifecycle.category.admits(level)) {
      logger.enter(call, self);
    }
    return true;
  }

  @Override
  public void exit(Call call, @Nullable Object self) {
    if (call.attachment instanceof TrackedObject entry) {
      entry.life &= ~inPhase;
      if (call.thrown() == null && phase == Phase.INIT) {
        entry.life |= TrackedObject.INITIALISED;
      } else if (call.thrown() == null && phase == Phase.DESTROY) {
        entry.life |= TrackedObject.FINISH_DESTROYED;
      }
    }
    if (call.number >= 0) {
      logger.exit(call, self);
    }
  }

  private void begin(TrackedObject entry, Object object) {
    if (phase == Phase.END_PLAY || phase == Phase.DESTROY) {
      lifecycle.relations.rememberOuter(entry, object);
    }
    if (phase == Phase.DESTROY) {
      entry.life |= TrackedObject.BEGIN_DESTROYED;
    }
  }

  private boolean passesGuard(Call call) {
    return method.guard() == PhaseMethod.Guard.ANY
        || (call.reference(0) == null) == (method.guard() == PhaseMethod.Guard.NULL);
  }
}
