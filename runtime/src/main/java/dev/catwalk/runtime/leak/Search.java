package dev.catwalk.runtime.leak;

import dev.catwalk.runtime.heap.Garbage;
import dev.catwalk.runtime.heap.HeapWalk;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.TrackedObject;
import java.lang.ref.Reference;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A walk for the chains to some tracked objects. What no static field or thread leads to is either
 * garbage or held out of sight, and only a collection can tell which.
 */
final class Search implements HeapWalk.Visitor {
  /** A full collection of a larger heap stops the game for too long to be done unasked. */
  private static final long SMALL_HEAP_BYTES = 128 << 20;

  private final Registry registry;
  private final Census census;
  private final BitSet missing;
  private final IntStream.Builder found = IntStream.builder();
  private int missingCount;
  private boolean collected;

  Search(Registry registry, Census census, BitSet targets) {
    this.registry = registry;
    this.census = census;
    missing = (BitSet) targets.clone();
    missingCount = targets.cardinality();
  }

  Predicate<Class<?>> classes() {
    Set<Class<?>> classes = new HashSet<>();
    missing.stream().forEach(index -> classes.add(census.entry(index).type().type()));
    return classes::contains;
  }

  /** Gives the walk's numbers for the targets, in order. */
  int[] run(HeapWalk walk, List<? extends Reference<Object>> likelyRoots, boolean mayStopGame) {
    walk.fromStaticsAndThreads();
    if (walk.isComplete() && anyAlive()) {
      boolean mayCollect = mayStopGame || Garbage.usedBytes() <= SMALL_HEAP_BYTES;
      if (!mayCollect) {
        Garbage.collectYoung(Long.MAX_VALUE);
        mayCollect = Garbage.usedBytes() <= SMALL_HEAP_BYTES;
      }
      if (mayCollect && anyAlive()) {
        collected = Garbage.collectAll();
      }
      if (anyAlive()) {
        fromUnseen(walk, likelyRoots);
      }
    }
    return found.build().toArray();
  }

  /** Whether an object that was found from an unseen root is known to be alive. */
  boolean hasCollected() {
    return collected;
  }

  @Override
  public void found(HeapWalk walk, Object object, int number) {
    TrackedObject entry = registry.adopt(object);
    if (entry != null
        && census.has(entry)
        && missing.get(entry.index())
        && walk.charge(2L * Integer.BYTES)) {
      missing.clear(entry.index());
      found.add(number);
      if (--missingCount == 0) {
        walk.stop();
      }
    }
  }

  /** Outermost objects come first, so that a chain starts as far out as can be seen. */
  private void fromUnseen(HeapWalk walk, List<? extends Reference<Object>> likelyRoots) {
    likelyRoots.forEach(root -> walk.fromUnseen(root.get()));
    List<IntPredicate> turns =
        List.of(
            index -> !missing.get(index) && census.outer(index) == Census.NO_OUTER,
            index -> !missing.get(index),
            index -> census.outer(index) == Census.NO_OUTER || !missing.get(census.outer(index)),
            missing::get);
    for (IntPredicate turn : turns) {
      walk.fromSoftReferences();
      for (int index = 0; index < census.limit(); index++) {
        if (census.has(index) && turn.test(index)) {
          walk.fromUnseen(census.entry(index).get());
        }
      }
    }
  }

  private boolean anyAlive() {
    return missing.stream().anyMatch(index -> !census.entry(index).refersTo(null));
  }
}
