package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.object.PhaseMethod;
import dev.catwalk.runtime.object.Tracking;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.trace.CallText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One woven method of a phase.
 *
 * @param option the rule's list that holds {@code named}, which stands for that rule
 */
record PhaseSite(
    Phase phase,
    List<PhaseMethod> option,
    PhaseMethod named,
    Overrides overrides,
    String className,
    MethodInfo method) {
  /** The object that the call is about, or null if the call is not this phase. */
  @Nullable Object objectOf(Call call, @Nullable Object self) {
    boolean passes =
        named.guard() == PhaseMethod.Guard.ANY
            || (call.reference(0) == null) == (named.guard() == PhaseMethod.Guard.NULL);
    return !passes
        ? null
        : named.objectArgument() < 0 ? self : call.reference(named.objectArgument());
  }

  /** False where a subclass's rule has replaced this one's phase. */
  boolean holdsUnder(@Nullable Tracking tracking) {
    return tracking != null && tracking.phases().get(phase) == option;
  }

  boolean needsArguments() {
    return named.guard() != PhaseMethod.Guard.ANY || named.objectArgument() >= 0;
  }

  /** A setter, another class's method and a chain of constructors may repeat the current state. */
  boolean mayRepeat() {
    return needsArguments() || method.isConstructor();
  }

  String label() {
    return CallText.label(className, method);
  }
}
