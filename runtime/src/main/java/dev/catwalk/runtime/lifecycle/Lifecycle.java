package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.log.Category;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.Snapshots;
import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.object.PhaseMethod;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.Relations;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.trace.CallText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the probes for the phases of {@code track} rules. */
public final class Lifecycle {
  final Registry registry;
  final Relations relations;
  final Log log;
  final Category category;

  private final Snapshots snapshots;

  public Lifecycle(Registry registry, Relations relations, Log log, Snapshots snapshots) {
    this.registry = registry;
    this.relations = relations;
    this.log = log;
    this.snapshots = snapshots;
    this.category = log.categories().named("LogLifecycle");
  }

  /** Null for an overload that cannot be the phase. */
  public @Nullable Probe probe(
      Phase phase,
      List<PhaseMethod> option,
      PhaseMethod named,
      String className,
      MethodInfo method) {
    int tested = named.guard() == PhaseMethod.Guard.ANY ? named.objectArgument() : 0;
    boolean hasArgument =
        tested < 0
            || (tested < method.parameters().size()
                && Kind.of(method.parameters().get(tested).type()) == Kind.REFERENCE);
    return !hasArgument || (method.isStatic() && named.objectArgument() < 0)
        ? null
        : new PhaseProbe(this, phase, option, named, new CallText(className, method, snapshots));
  }
}
