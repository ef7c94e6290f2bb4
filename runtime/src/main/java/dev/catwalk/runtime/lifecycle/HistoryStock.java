package dev.catwalk.runtime.lifecycle;

import dev.catwalk.runtime.object.History;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Makes empty histories in batches. Made one by one they would lie between the game's objects, and
 * spread those over more memory than its loops can read quickly.
 */
final class HistoryStock {
  private static final int BATCH = 256;

  private final Deque<History> spare = new ArrayDeque<>();

  synchronized History take() {
    if (spare.isEmpty()) {
      for (int i = 0; i < BATCH; i++) {
        spare.addLast(new History());
      }
    }
    return spare.removeFirst();
  }
}
