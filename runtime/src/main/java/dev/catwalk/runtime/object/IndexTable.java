package dev.catwalk.runtime.object;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Entries by index, in pages so that growing copies little. Reading takes no lock. */
final class IndexTable {
  private static final int PAGE_BITS = 12;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  private final IntDeque free = new IntDeque();
  private final IntDeque unhashed = new IntDeque();
  private volatile @Nullable TrackedObject[][] pages = new TrackedObject[0][];

  /** An entry may die unhashed. Its place in the queue then passes to the next with its index. */
  private boolean[] isQueued = new boolean[PAGE_MASK + 1];

  private final int maxUnhashed;
  private int limit;
  private long serial;
  private long collected;
  private long discarded;
  private long displaced;

  IndexTable(int maxUnhashed) {
    this.maxUnhashed = maxUnhashed;
  }

  synchronized TrackedObject add(
      Object object, TrackedClass type, @Nullable TrackedObject creator, int life) {
    int index =
        !free.isEmpty()
            ? free.removeFirst()
            : unhashed.size() < maxUnhashed ? newIndex() : displace();
    TrackedObject entry = new TrackedObject(object, type, index, ++serial, creator, life);
    pages[index >>> PAGE_BITS][index & PAGE_MASK] = entry;
    enqueue(index);
    return entry;
  }

  @Nullable TrackedObject get(int index) {
    return pages[index >>> PAGE_BITS][index & PAGE_MASK];
  }

  /** An entry whose object is alive was a duplicate, or has lost its rule. */
  synchronized void remove(List<TrackedObject> entries) {
    for (TrackedObject entry : entries) {
      if (get(entry.index()) == entry) {
        pages[entry.index() >>> PAGE_BITS][entry.index() & PAGE_MASK] = null;
        free.addLast(entry.index());
        if (entry.refersTo(null) && !entry.is(TrackedObject.FAILED)) {
          collected++;
        } else {
          discarded++;
        }
      }
    }
  }

  /** Fills the array with indexes that have not been hashed, and says with how many. */
  synchronized int takeUnhashed(int[] indexes, boolean newestFirst) {
    int count = 0;
    while (count < indexes.length && !unhashed.isEmpty()) {
      int index = newestFirst ? unhashed.removeLast() : unhashed.removeFirst();
      isQueued[index] = false;
      indexes[count++] = index;
    }
    return count;
  }

  /** By index. An entry may come or go while it is made. */
  @Nullable TrackedObject[] copy() {
    @Nullable TrackedObject[] all = new TrackedObject[limit()];
    for (int from = 0; from < all.length; from += PAGE_MASK + 1) {
      System.arraycopy(
          pages[from >>> PAGE_BITS], 0, all, from, Math.min(PAGE_MASK + 1, all.length - from));
    }
    return all;
  }

  /** Every index in use is below this. */
  synchronized int limit() {
    return limit;
  }

  synchronized long lastSerial() {
    return serial;
  }

  synchronized long created() {
    return serial - discarded;
  }

  synchronized long collected() {
    return collected;
  }

  /** How many entries have given way while their objects may have been alive. */
  synchronized long displaced() {
    return displaced;
  }

  synchronized int unhashedCount() {
    return unhashed.size();
  }

  /**
   * In a flood the collector promotes entries without clearing them, and they would fill the heap.
   * So the oldest one that nobody has asked for gives way.
   */
  private int displace() {
    int index = unhashed.removeFirst();
    isQueued[index] = false;
    TrackedObject oldest = get(index);
    if (oldest == null || oldest.hash != 0) {
      return newIndex();
    }
    if (oldest.is(TrackedObject.CONSTRUCTING)) {
      enqueue(index);
      return newIndex();
    }
    collected++;
    displaced += oldest.refersTo(null) ? 0 : 1;
    return index;
  }

  private void enqueue(int index) {
    if (!isQueued[index]) {
      isQueued[index] = true;
      unhashed.addLast(index);
    }
  }

  private int newIndex() {
    if ((limit & PAGE_MASK) == 0) {
      @Nullable TrackedObject[][] more = Arrays.copyOf(pages, pages.length + 1);
      more[more.length - 1] = new TrackedObject[PAGE_MASK + 1];
      pages = more;
    }
    if (limit == isQueued.length) {
      isQueued = Arrays.copyOf(isQueued, 2 * limit);
    }
    return limit++;
  }
}
