package dev.catwalk.runtime.base;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * For the code that runs without a command. The JDK's first sort of objects fixes its choice of
 * algorithm, and some games ask for the legacy one in {@code main}.
 */
public final class Sorting {
  private Sorting() {}

  /** Stable, like the JDK's. */
  public static <T> List<T> sorted(Collection<? extends T> items, Comparator<? super T> order) {
    Map<T, List<T>> ranks = new TreeMap<>(order);
    for (T item : items) {
      ranks.putIfAbsent(item, new ArrayList<>(1));
      requireNonNull(ranks.get(item)).add(item);
    }
    List<T> sorted = new ArrayList<>(items.size());
    for (List<T> rank : ranks.values()) {
      sorted.addAll(rank);
    }
    return sorted;
  }
}
