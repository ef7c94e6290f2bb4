package dev.catwalk.runtime.query;

import dev.catwalk.runtime.object.Census;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A census seen from the outside in. */
final class OuterTree {
  private static final int NONE = -1;

  private final int[] firstChild;
  private final int[] nextSibling;

  OuterTree(Census census) {
    firstChild = new int[census.limit()];
    nextSibling = new int[census.limit()];
    Arrays.fill(firstChild, NONE);
    for (int index = census.limit() - 1; index >= 0; index--) {
      int outer = census.outer(index);
      if (outer != Census.NO_OUTER) {
        nextSibling[index] = firstChild[outer];
        firstChild[outer] = index;
      }
    }
  }

  /** In index order. */
  IntStream children(int index) {
    return IntStream.iterate(
        firstChild[index], child -> child != NONE, child -> nextSibling[child]);
  }

  /** Everything that has the object in its outer chain. */
  BitSet inside(int index) {
    BitSet found = new BitSet();
    int[] queue = new int[firstChild.length];
    queue[0] = index;
    for (int next = 0, size = 1; next < size; next++) {
      for (int child = firstChild[queue[next]]; child != NONE; child = nextSibling[child]) {
        if (child != index) {
          found.set(child);
          queue[size++] = child;
        }
      }
    }
    return found;
  }
}
