package dev.catwalk.runtime.leak;

import dev.catwalk.runtime.heap.HeapWalk;
import dev.catwalk.runtime.heap.Root;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts leaked objects by chain. Each object on the way is looked at once, however many lie beyond.
 */
final class Grouping {
  private static final int BYTES_PER_HOLDER = 64;
  private static final int BYTES_PER_PATTERN = 400;

  private final Map<String, Pattern> roots = new HashMap<>();
  private final Map<Integer, Pattern> holders = new HashMap<>();
  private final BitSet leaked = new BitSet();
  private final List<Pattern> groups = new ArrayList<>();
  private final HeapWalk walk;
  private final Chains chains;
  private final Predicate<Class<?>> shown;

  /** A chain without indexes and keys, and the leaked objects at its end. */
  private static final class Pattern {
    final Map<String, Pattern> longer = new HashMap<>();
    final Map<String, Integer> classes = new TreeMap<>();
    final Map<String, Integer> held = new TreeMap<>();
    final Root.Origin origin;
    final String lastStep;

    /** Set for the one pattern that stands for everything beyond a group's objects. */
    @Nullable Pattern under;

    int example = -1;
    int size;

    Pattern(Root.Origin origin, String lastStep) {
      this.origin = origin;
      this.lastStep = lastStep;
    }
  }

  Grouping(HeapWalk walk, Chains chains, Predicate<Class<?>> shown) {
    this.walk = walk;
    this.chains = chains;
    this.shown = shown;
  }

  /** In the walk's order, so that holders come before what they hold. */
  void add(int number) {
    Pattern pattern = patternOf(number);
    leaked.set(number);
    if (pattern == null) {
      return;
    }
    Pattern group = Objects.requireNonNullElse(pattern.under, pattern);
    Class<?> type = walk.object(number).getClass();
    (pattern == group ? group.classes : group.held).merge(Labels.classOf(type), 1, Integer::sum);
    group.example = group.example < 0 ? number : group.example;
    if (shown.test(type) && group.size++ == 0) {
      groups.add(group);
    }
  }

  int objectCount(Predicate<Root.Origin> counted) {
    return groups(counted).mapToInt(group -> group.size).sum();
  }

  int groupCount(Predicate<Root.Origin> counted) {
    return (int) groups(counted).count();
  }

  List<LeakGroup> largest(int limit, Predicate<Root.Origin> counted) {
    return groups(counted)
        .sorted(Comparator.comparingInt(group -> -group.size))
        .limit(limit)
        .map(group -> new LeakGroup(group.classes, group.held, chains.to(group.example)))
        .toList();
  }

  private Stream<Pattern> groups(Predicate<Root.Origin> counted) {
    return groups.stream().filter(group -> counted.test(group.origin));
  }

  /** Null if the budget has run out. */
  private @Nullable Pattern patternOf(int number) {
    Deque<Integer> unknown = new ArrayDeque<>();
    int at = number;
    for (; at >= 0 && !holders.containsKey(at); at = walk.holder(at)) {
      if (at != number && !walk.charge(BYTES_PER_HOLDER)) {
        return null;
      }
      unknown.push(at);
    }
    Pattern pattern = holders.get(at);
    for (int next : unknown) {
      pattern = pattern == null ? start(walk.root(next)) : extend(pattern, next);
      if (pattern == null) {
        return null;
      } else if (next != number) {
        holders.put(next, pattern);
      }
    }
    return pattern;
  }

  private Pattern start(Root root) {
    return roots.computeIfAbsent(root.name(), name -> new Pattern(root.origin(), name));
  }

  private @Nullable Pattern extend(Pattern pattern, int number) {
    boolean isHeldByLeak = leaked.get(walk.holder(number));
    String step = isHeldByLeak ? "" : chains.sortOf(number);
    if (pattern.under != null || step.equals(pattern.lastStep)) {
      return pattern;
    }
    Pattern longer = pattern.longer.get(step);
    if (longer == null && walk.charge(BYTES_PER_PATTERN)) {
      longer = new Pattern(pattern.origin, step);
      longer.under = isHeldByLeak ? pattern : null;
      pattern.longer.put(step, longer);
    }
    return longer;
  }
}
