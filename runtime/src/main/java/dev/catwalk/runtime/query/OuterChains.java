package dev.catwalk.runtime.query;

import dev.catwalk.runtime.object.Census;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The lengths of outer chains, each worked out once, even through cycles. */
public final class OuterChains {
  static final int MAX_SHOWN = 64;

  private static final int UNKNOWN = -1;
  private static final int ON_PATH = -2;

  private final Census census;

  /** How many different objects lie outside each. */
  private final int[] lengths;

  private final BitSet endsInCycle = new BitSet();
  private final BitSet cycleStarts = new BitSet();
  private int[] path = new int[MAX_SHOWN];

  public OuterChains(Census census) {
    this.census = census;
    lengths = new int[census.limit()];
    Arrays.fill(lengths, UNKNOWN);
  }

  /** One member of each cycle. */
  public BitSet cycleStarts() {
    for (int index = 0; index < lengths.length; index++) {
      if (census.has(index)) {
        measure(index);
      }
    }
    return cycleStarts;
  }

  boolean endsInCycle(int index) {
    measure(index);
    return endsInCycle.get(index);
  }

  /** Innermost first. The last may be {@code +N more} or {@code cycle}. */
  List<String> names(int index) {
    measure(index);
    int shown = Math.min(lengths[index], MAX_SHOWN);
    List<String> names = new ArrayList<>(shown + 1);
    for (int at = index; names.size() < shown; at = census.outer(at)) {
      int outer = census.outer(at);
      names.add(outer == Census.NO_OUTER ? census.absentOuter(at) : census.name(outer));
    }
    if (lengths[index] > shown) {
      names.add("+" + (lengths[index] - shown) + " more");
    } else if (endsInCycle(index)) {
      names.add("cycle");
    }
    return names;
  }

  private void measure(int index) {
    int size = 0;
    int at = index;
    for (; at != Census.NO_OUTER && lengths[at] == UNKNOWN; at = census.outer(at)) {
      lengths[at] = ON_PATH;
      path = size < path.length ? path : Arrays.copyOf(path, 2 * size);
      path[size++] = at;
    }
    if (at != Census.NO_OUTER && lengths[at] == ON_PATH) {
      cycleStarts.set(at);
      int end = size;
      do {
        size--;
      } while (path[size] != at);
      for (int i = size; i < end; i++) {
        lengths[path[i]] = end - size - 1;
        endsInCycle.set(path[i]);
      }
    }
    while (size > 0) {
      int inner = path[--size];
      int outer = census.outer(inner);
      if (outer == Census.NO_OUTER) {
        lengths[inner] = census.absentOuter(inner) == null ? 0 : 1;
      } else {
        lengths[inner] = lengths[outer] + 1;
        endsInCycle.set(inner, endsInCycle.get(outer));
      }
    }
  }
}
