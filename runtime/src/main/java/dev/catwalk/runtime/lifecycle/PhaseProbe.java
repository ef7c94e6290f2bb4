package dev.catwalk.runtime.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerClass;
import dev.catwalk.runtime.object.History;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.trace.CallLogger;
import dev.catwalk.runtime.trace.CallText;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Woven into an init, begin-play, end-play or destroy method. Its {@code super} calls are part of
 * it.
 */
final class PhaseProbe implements Probe {
  private final Lifecycle lifecycle;
  private final PhaseSite site;
  private final CallLogger logger;
  private final int methodNumber;
  private final int inPhase;
  private final PerClass<Optional<String>> bases;

  PhaseProbe(Lifecycle lifecycle, PhaseSite site, CallLogger logger, Cells cells) {
    this.lifecycle = lifecycle;
    this.site = site;
    this.logger = logger;
    this.methodNumber = lifecycle.numberOf(site);
    this.inPhase = Stage.inPhase(site.phase());
    this.bases =
        new PerClass<>(
            cells,
            type ->
                Optional.ofNullable(
                    site.overrides().baseThatWorks(type, site.className(), site.method())));
  }

  @Override
  public boolean readsArguments() {
    return true;
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    Object object = site.objectOf(call, self);
    TrackedObject entry = object == null ? null : lifecycle.registry.meet(object);
    if (object == null || entry == null || !site.holdsUnder(entry.type().tracking())) {
      return false;
    }
    long now = System.nanoTime();
    History history = lifecycle.historyOf(entry, now);
    boolean outermost = !entry.is(inPhase);
    if (outermost && !lifecycle.transitions.begin(entry, object, site, now)) {
      return false;
    }
    call.attachment = entry;
    call.mark = (history.enter(site.phase()) << 1) | (outermost ? 1 : 0);
    call.number = -1;
    call.time = now;
    if (lifecycle.category.admits(Verbosity.VERBOSE)) {
      logger.enter(call, self);
    }
    entry.life |= inPhase;
    return true;
  }

  @Override
  public void exit(Call call, @Nullable Object self) {
    TrackedObject entry = (TrackedObject) requireNonNull(call.attachment);
    boolean outermost = (call.mark & 1) != 0;
    if (outermost) {
      entry.life &= ~inPhase;
    }
    lifecycle.record(entry, methodNumber, call.time);
    Object object = entry.get();
    if (call.thrown() == null && object != null) {
      if (requireNonNull(entry.history).entries(site.phase()) == call.mark >> 1) {
        checkSuperCall(entry, object);
      }
      if (outermost) {
        lifecycle.transitions.finish(entry, object, site);
      }
    }
    if (call.number >= 0) {
      logger.exit(call, self);
    }
  }

  /** No other method of the phase has run on the object during this one. */
  private void checkSuperCall(TrackedObject entry, Object object) {
    String base = site.named().owner() == null ? bases.get(object.getClass()).orElse(null) : null;
    if (base != null) {
      lifecycle.report(
          Check.SUPER, entry, object, site, ", " + CallText.label(base, site.method()));
    }
  }
}
