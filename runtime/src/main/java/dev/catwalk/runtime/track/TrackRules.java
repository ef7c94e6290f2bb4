package dev.catwalk.runtime.track;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.lifecycle.Lifecycle;
import dev.catwalk.runtime.member.Members;
import dev.catwalk.runtime.object.Construction;
import dev.catwalk.runtime.object.Discovery;
import dev.catwalk.runtime.object.Housekeeper;
import dev.catwalk.runtime.object.PhaseMethod;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.TrackedClass;
import dev.catwalk.runtime.object.Tracking;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.ClassPattern;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.MethodPattern;
import dev.catwalk.runtime.probe.MethodPlan;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.WeavePlan;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import dev.catwalk.runtime.rule.Matches;
import dev.catwalk.runtime.rule.Rule;
import dev.catwalk.runtime.rule.RuleKind;
import dev.catwalk.runtime.text.Glob;
import dev.catwalk.runtime.text.Plural;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Makes {@code track} rules. */
public final class TrackRules implements RuleKind {
  private final Weaver weaver;
  private final Cells cells;
  private final Members members;
  private final Registry registry;
  private final Discovery discovery;
  private final Housekeeper housekeeper;
  private final Lifecycle lifecycle;
  private final Supplier<Probe> constructions;

  public TrackRules(
      Weaver weaver,
      Cells cells,
      Members members,
      Registry registry,
      Discovery discovery,
      Housekeeper housekeeper,
      Lifecycle lifecycle) {
    this.weaver = weaver;
    this.cells = cells;
    this.members = members;
    this.registry = registry;
    this.discovery = discovery;
    this.housekeeper = housekeeper;
    this.lifecycle = lifecycle;
    this.constructions = Construction.probes(registry, lifecycle, cells);
    registry.setListener(lifecycle);
  }

  @Override
  public Usage usage() {
    return new Usage(
        "track",
        "CLASS [name=MEMBER] [outer=MEMBER] [children=MEMBER] [flag.RF_X=COND] [destroyed=COND]"
            + " [init=PHASE] [beginplay=PHASE] [tick=PHASE] [endplay=PHASE] [destroy=PHASE]"
            + " [nocheck=KIND,KIND]",
        "Register a class's instances, those already alive too. A second rule for the class adds to"
            + " the first one's options.",
        "track Entity name=name outer=parent",
        "track Entity beginplay=onSpawn tick=update destroy=dispose",
        "track Actor beginplay=setStage(!null) endplay=setStage(null)");
  }

  @Override
  public boolean mergesOptions() {
    return true;
  }

  @Override
  public Supplier<Rule> prepare(Arguments arguments) {
    ClassPattern pattern = new ClassPattern(arguments.value(0));
    List<Class<?>> loaded = weaver.loadedClasses();
    List<Class<?>> named = pattern.named(loaded);
    for (Class<?> type : named) {
      if (ClassNames.isInJavaBase(type) && !type.isInterface()) {
        throw new IllegalArgumentException(
            type.getName()
                + " cannot be tracked: it is part of java.base, which Catwalk itself runs on."
                + " Track a class of the game.");
      }
    }
    List<Class<?>> covered = named.isEmpty() ? List.of() : pattern.covered(loaded);
    Tracking tracking = new TrackOptions(arguments, members, covered).parse();
    List<WeavePlan> plans = plans(pattern, tracking);
    return () -> new TrackRule(pattern, tracking, plans, false);
  }

  /** Its members go unchecked, since the classes that have them may not be loaded yet. */
  @Override
  public Supplier<Rule> preparePreset(Arguments arguments) {
    ClassPattern pattern = new ClassPattern(arguments.value(0));
    Tracking tracking = new TrackOptions(arguments, members, List.of()).parse();
    List<WeavePlan> plans = plans(pattern, tracking);
    return () -> new TrackRule(pattern, tracking, plans, true);
  }

  /** The constructors come first, so that an object is registered before its phases run. */
  private List<WeavePlan> plans(ClassPattern pattern, Tracking tracking) {
    List<WeavePlan> plans = new ArrayList<>();
    MethodPattern constructors = new MethodPattern(pattern, new Glob(MethodInfo.CONSTRUCTOR));
    plans.add(new MethodPlan(constructors, cells, (type, method) -> constructions.get()));
    for (Map.Entry<Phase, List<PhaseMethod>> phase : tracking.phases().entrySet()) {
      for (PhaseMethod named : phase.getValue()) {
        MethodPattern methods =
            new MethodPattern(
                Objects.requireNonNullElse(named.owner(), pattern), new Glob(named.name()));
        Matches.check(methods, weaver);
        plans.add(
            new MethodPlan(
                methods, cells, lifecycle.probes(phase.getKey(), phase.getValue(), named)));
      }
    }
    return plans;
  }

  private final class TrackRule implements Rule {
    private final List<Weaving> weavings = new ArrayList<>();
    private final ClassPattern pattern;
    private final Runnable untrack;

    TrackRule(ClassPattern pattern, Tracking tracking, List<WeavePlan> plans, boolean yields) {
      this.pattern = pattern;
      try {
        for (WeavePlan plan : plans) {
          weavings.add(weaver.weave(plan));
        }
      } catch (IllegalArgumentException tooMany) {
        weavings.forEach(Weaving::close);
        throw tooMany;
      }
      untrack = registry.classes().add(pattern::distanceFrom, tracking, yields);
      housekeeper.startOnce();
      if (isLoaded()) {
        weaver.afterBatch(lifecycle.rulesChanging());
        discovery.startWalk();
      }
    }

    @Override
    public String answer() {
      boolean complete = discovery.catchUp(false);
      return describe() + (complete ? "" : "\n" + Discovery.INCOMPLETE);
    }

    @Override
    public String describe() {
      if (!isLoaded()) {
        return Matches.nothingYet(pattern, weaver);
      }
      Map<TrackedClass, Boolean> covered = new HashMap<>();
      long objects =
          registry.live().stream()
              .filter(entry -> covered.computeIfAbsent(entry.type(), t -> pattern.covers(t.type())))
              .count();
      List<String> phases = new ArrayList<>();
      weavings.stream().skip(1).forEach(weaving -> phases.addAll(weaving.methods()));
      List<String> failures =
          weavings.stream().flatMap(w -> w.failures().stream()).distinct().toList();
      return "Tracking "
          + Plural.of(objects, "object")
          + " of "
          + Plural.of(covered.values().stream().filter(is -> is).count(), "class")
          + ". Wove "
          + Plural.of(weavings.get(0).methods().size(), "constructor")
          + " and "
          + Plural.of(phases.size(), "lifecycle method")
          + "."
          + Matches.listed("", phases)
          + Matches.listed("Failed: ", failures);
    }

    @Override
    public void close() {
      Runnable settled = lifecycle.rulesChanging();
      weavings.forEach(Weaving::close);
      untrack.run();
      weaver.afterBatch(settled);
      registry.sweep();
    }

    private boolean isLoaded() {
      for (Class<?> type : weaver.loadedClasses()) {
        if (pattern.names(type.getName())) {
          return true;
        }
      }
      return false;
    }
  }
}
