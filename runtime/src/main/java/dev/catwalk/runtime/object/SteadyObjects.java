package dev.catwalk.runtime.object;

/**
 * The identity hashes of the playing objects, whose ticks need no check. It is small enough to stay
 * in the processor's cache, where the entries of those objects would not. Asking takes no lock;
 * changes need the registry's, which admits a hash only while no other entry has it.
 */
final class SteadyObjects {
  private static final int TABLE_BITS = 6;

  /** A hash lies within this many slots of its home, so that none ever has to move. */
  private static final int WINDOW = 16;

  /** Larger tables would not fit in the cache together. */
  private static final int MAX_WARMED = 8192;

  private static final int INTS_A_CACHE_LINE = 16;
  private static final int FREE = 0;
  private static final int NONE = -1;

  private final int[][] tables = new int[1 << TABLE_BITS][WINDOW];
  private final int[] sizes = new int[1 << TABLE_BITS];

  /** Keeps the compiler from dropping the reads. */
  @SuppressWarnings("UnusedVariable")
  private int warmedSum;

  boolean has(int hash) {
    int[] table = tables[tableOf(hash)];
    return table[(hash >>> TABLE_BITS) & (table.length - 1)] == hash
        || find(table, hash, hash) != NONE;
  }

  /**
   * Between frames the tables drop out of the cache, and reading them in order brings them back far
   * faster than ticks would at random.
   */
  void warm() {
    int sum = 0;
    for (int[] table : tables) {
      for (int at = 0; table.length <= MAX_WARMED && at < table.length; at += INTS_A_CACHE_LINE) {
        sum += table[at];
      }
    }
    warmedSum = sum;
  }

  /** A table stays two thirds empty, so that most hashes lie at home. */
  void add(int hash) {
    int which = tableOf(hash);
    if (!has(hash)) {
      sizes[which]++;
      while (3 * sizes[which] > tables[which].length || !put(tables[which], hash)) {
        tables[which] = copy(tables[which], tables[which].length * 2);
      }
    }
  }

  void remove(int hash) {
    int[] table = tables[tableOf(hash)];
    int at = find(table, hash, hash);
    if (at != NONE) {
      table[at] = FREE;
      sizes[tableOf(hash)]--;
    }
  }

  private static int[] copy(int[] table, int length) {
    int[] larger = new int[length];
    for (int hash : table) {
      if (hash != FREE && !put(larger, hash)) {
        return copy(table, length * 2);
      }
    }
    return larger;
  }

  private static boolean put(int[] table, int hash) {
    int at = find(table, hash, FREE);
    if (at != NONE) {
      table[at] = hash;
    }
    return at != NONE;
  }

  /** The first slot in the hash's window that holds {@code wanted}. */
  private static int find(int[] table, int hash, int wanted) {
    for (int step = 0; step < WINDOW; step++) {
      int at = ((hash >>> TABLE_BITS) + step) & (table.length - 1);
      if (table[at] == wanted) {
        return at;
      }
    }
    return NONE;
  }

  private static int tableOf(int hash) {
    return hash & ((1 << TABLE_BITS) - 1);
  }
}
