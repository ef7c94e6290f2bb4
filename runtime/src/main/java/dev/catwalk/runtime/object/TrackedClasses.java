package dev.catwalk.runtime.object;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerClass;
import dev.catwalk.runtime.base.Sorting;
import dev.catwalk.runtime.probe.ClassNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.ToIntFunction;

/** Applies the {@code track} rules to each class. A nearer class's rule wins, then a later one. */
public final class TrackedClasses {
  private final List<TrackRule> rules = new ArrayList<>();
  private final Set<TrackedClass> known = Collections.newSetFromMap(new WeakHashMap<>());
  private final Map<String, long[]> numbers = new HashMap<>();
  private final PerClass<TrackedClass> classes;

  private record TrackRule(Object identity, ToIntFunction<Class<?>> distance, Tracking tracking) {}

  public TrackedClasses(Cells cells) {
    classes = new PerClass<>(cells, this::describe);
  }

  public TrackedClass of(Class<?> type) {
    return classes.get(type);
  }

  public boolean isTracked(Class<?> type) {
    return of(type).tracking() != null;
  }

  /** The others' constructors cannot be woven, so their instances could not be kept up with. */
  static boolean canBeTracked(Class<?> type) {
    return !type.isArray() && !ClassNames.isInJavaBase(type);
  }

  /** The classes that a rule covers, of those met so far. */
  public synchronized List<TrackedClass> all() {
    return known.stream().filter(type -> type.tracking() != null).toList();
  }

  public synchronized boolean hasRules() {
    return !rules.isEmpty();
  }

  public Runnable add(ToIntFunction<Class<?>> distance, Tracking tracking) {
    return add(distance, tracking, false);
  }

  /**
   * Holds until the result is run.
   *
   * @param distance how far up a class's lineage the rule's class is, or -1
   * @param yields whether it counts as earlier than all other rules
   */
  public synchronized Runnable add(
      ToIntFunction<Class<?>> distance, Tracking tracking, boolean yields) {
    TrackRule rule = new TrackRule(new Object(), distance, tracking);
    rules.add(yields ? 0 : rules.size(), rule);
    known.forEach(this::merge);
    return () -> remove(rule);
  }

  private synchronized void remove(TrackRule rule) {
    rules.removeIf(other -> other.identity == rule.identity);
    known.forEach(this::merge);
  }

  private synchronized TrackedClass describe(Class<?> type) {
    String simpleName = ClassNames.simple(type.getName());
    TrackedClass described =
        new TrackedClass(type, simpleName, numbers.computeIfAbsent(simpleName, n -> new long[1]));
    known.add(described);
    merge(described);
    return described;
  }

  private void merge(TrackedClass described) {
    Class<?> type = described.type();
    List<TrackRule> covering = new ArrayList<>(rules);

    covering.removeIf(rule -> !canBeTracked(type) || rule.distance.applyAsInt(type) < 0);
    covering =
        Sorting.sorted(covering, Comparator.comparingInt(rule -> -rule.distance.applyAsInt(type)));
    Tracking merged = null;
    for (TrackRule rule : covering) {
      merged = merged == null ? rule.tracking : rule.tracking.over(merged);
    }
    described.setTracking(merged);
  }
}
