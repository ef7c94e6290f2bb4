package dev.catwalk.runtime.heap;

import java.util.concurrent.TimeUnit;

/** A walk may use a third of what the heap has free, its native memory included. */
final class Budget {
  private static final long CHECK_EVERY_BYTES = 64 * 1024;
  private static final long BETWEEN_COLLECTIONS = TimeUnit.MINUTES.toNanos(1);

  private final Heap heap;
  private long limit;
  private long taken;
  private long takenOnHeap;
  private long checkedAt;

  Budget(Heap heap) {
    this.heap = heap;
  }

  /** Asks before an allocation. Garbage is collected before the answer is no. */
  boolean take(long heapBytes, long nativeBytes) {
    long wanted = taken + heapBytes + nativeBytes;
    if (wanted - checkedAt > CHECK_EVERY_BYTES) {
      if (!fits(wanted, heapBytes) && !makeRoom(wanted, heapBytes)) {
        return false;
      }
      checkedAt = wanted;
    }
    taken = wanted;
    takenOnHeap += heapBytes;
    return true;
  }

  private boolean makeRoom(long wanted, long heapBytes) {
    Garbage.collectYoung(Long.MAX_VALUE);
    if (!fits(wanted, heapBytes) && System.nanoTime() - heap.nextCollectionForRoom >= 0) {
      Garbage.collectAll();
      // Only a collection that was in vain holds off the next. ZGC lets garbage fill the heap
      // often.
      if (!fits(wanted, heapBytes)) {
        heap.nextCollectionForRoom = System.nanoTime() + BETWEEN_COLLECTIONS;
      }
    }
    return fits(wanted, heapBytes);
  }

  /**
   * The limit is the best seen, as garbage comes and goes. The reserve is for a game that grows.
   */
  private boolean fits(long wanted, long heapBytes) {
    long free = Garbage.freeBytes();
    limit = Math.max(limit, (free + takenOnHeap) / 3);
    return wanted <= limit && free - heapBytes > Runtime.getRuntime().maxMemory() / 20;
  }
}
