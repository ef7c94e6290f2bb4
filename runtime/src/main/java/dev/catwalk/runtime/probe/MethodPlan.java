package dev.catwalk.runtime.probe;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerClass;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Weaves the methods of a pattern, and shows the probe only calls on the pattern's objects. */
public final class MethodPlan implements WeavePlan {
  private final MethodPattern pattern;
  private final BiFunction<TypeInfo, MethodInfo, @Nullable Probe> probes;
  private final PerClass<Boolean> covered;

  public MethodPlan(
      MethodPattern pattern,
      Cells cells,
      BiFunction<TypeInfo, MethodInfo, @Nullable Probe> probes) {
    this.pattern = pattern;
    this.probes = probes;
    this.covered = new PerClass<>(cells, pattern.owner()::covers);
  }

  @Override
  public boolean covers(TypeInfo type) {
    return pattern.owner().covers(type);
  }

  @Override
  public boolean wants(String methodName) {
    return pattern.wants(methodName);
  }

  @Override
  public boolean followsInheritance() {
    return pattern.followsInheritance();
  }

  @Override
  public @Nullable Probe probeFor(TypeInfo type, MethodInfo method) {
    if (covers(type)) {
      return probes.apply(type, method);
    }
    Probe probe = method.isStatic() ? null : probes.apply(type, method);
    return probe == null ? null : new Inherited(probe, covered);
  }

  /** Sits in a supertype's method, which other classes share. */
  private record Inherited(Probe probe, PerClass<Boolean> covered) implements Probe {
    @Override
    public boolean readsArguments() {
      return probe.readsArguments();
    }

    @Override
    public boolean enter(Call call, @Nullable Object self) {
      return self != null && covered.get(self.getClass()) && probe.enter(call, self);
    }

    @Override
    public void exit(Call call, @Nullable Object self) {
      probe.exit(call, self);
    }
  }
}
