package dev.catwalk.runtime.object;

/**
 * The identity hashes of the playing objects, whose ticks need no check. It is small enough to stay
 * in the processor's cache, where the entries of those objects would not. Asking takes no lock, and
 * may miss a hash that is being moved. Changes need the registry's lock, which admits a hash only
 * while no other entry has it.
 *
 * <p>It is a cuckoo table: a hash lies in one of two slots, so that asking needs no loop.
 */
public final class SteadyObjects {
  private static final int FREE = 0;
  private static final int MAX_MOVES = 64;

  /** A larger table would not fit in the cache. */
  private static final int MAX_WARMED = 1 << 18;

  private static final int INTS_A_CACHE_LINE = 16;

  private int[] table = new int[256];
  private int size;

  /** Keeps the compiler from dropping the reads. */
  @SuppressWarnings("UnusedVariable")
  private int warmedSum;

  public boolean has(Object object) {
    return has(IdentityIndex.hash(object));
  }

  /** A product, since a branch on which slot holds the hash would be mispredicted. */
  boolean has(int hash) {
    int[] slots = table;
    return (long) (slots[first(hash, slots)] ^ hash) * (slots[second(hash, slots)] ^ hash) == 0;
  }

  /**
   * Between frames the table drops out of the cache, and reading it in order brings it back far
   * faster than ticks would at random.
   */
  public void warm() {
    int[] slots = table;
    int sum = 0;
    for (int at = 0; slots.length <= MAX_WARMED && at < slots.length; at += INTS_A_CACHE_LINE) {
      sum += slots[at];
    }
    warmedSum = sum;
  }

  /** The table stays two thirds empty. Even so a hash may be lost, and is then added again. */
  void add(int hash) {
    if (has(hash)) {
      return;
    }
    if (3 * size >= table.length) {
      int[] larger = new int[2 * table.length];
      size = 0;
      for (int old : table) {
        size += old != FREE && put(old, larger) ? 1 : 0;
      }
      table = larger;
    }
    size += put(hash, table) ? 1 : 0;
  }

  void remove(int hash) {
    int at = table[first(hash, table)] == hash ? first(hash, table) : second(hash, table);
    if (table[at] == hash) {
      table[at] = FREE;
      size--;
    }
  }

  /** Returns false if some hash has been left without a slot. */
  private static boolean put(int hash, int[] slots) {
    int homeless = hash;
    int at = slots[first(hash, slots)] == FREE ? first(hash, slots) : second(hash, slots);
    for (int moves = 0; homeless != FREE && moves < MAX_MOVES; moves++) {
      int evicted = slots[at];
      slots[at] = homeless;
      homeless = evicted;
      at = at == first(homeless, slots) ? second(homeless, slots) : first(homeless, slots);
    }
    return homeless == FREE;
  }

  private static int first(int hash, int[] slots) {
    return hash & (slots.length - 1);
  }

  private static int second(int hash, int[] slots) {
    return Integer.rotateRight(hash, 15) & (slots.length - 1);
  }
}
