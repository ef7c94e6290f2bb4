package dev.catwalk.runtime.object;

/**
 * Counts the ticks of playing objects by identity hash alone. It is small enough to stay in the
 * processor's cache, where the entries of those objects would not. Counting takes no lock; changes
 * need the registry's, which admits a hash only while no other entry has it.
 */
final class SteadyTicks {
  private static final int TABLE_BITS = 6;

  /** A hash lies within this many slots of its home, so that none ever has to move. */
  private static final int WINDOW = 8;

  /** Larger tables would not fit in the cache together. */
  private static final int MAX_WARMED = 8192;

  private static final int INTS_A_CACHE_LINE = 16;
  private static final int NONE = -1;

  /** Two ints a slot: a hash, or 0 if it is free, and a count. */
  private final int[][] tables = new int[1 << TABLE_BITS][2 * WINDOW];

  /** Keeps the compiler from dropping the reads. */
  @SuppressWarnings("UnusedVariable")
  private int warmedSum;

  /** Returns false if the hash is not here. */
  boolean count(int hash) {
    int[] table = tables[tableOf(hash)];
    // Most lie at home or next to it. Choosing between those two takes no branch to mispredict.
    int at = home(hash) & (table.length - 1);
    int differs = table[at] ^ hash;
    at = (at + ((differs | -differs) >>> 31 << 1)) & (table.length - 1);
    at = table[at] == hash ? at : find(table, hash, hash);
    if (at != NONE) {
      table[at + 1]++;
    }
    return at != NONE;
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

  int ticks(int hash) {
    int[] table = tables[tableOf(hash)];
    int at = find(table, hash, hash);
    return at == NONE ? 0 : table[at + 1];
  }

  void add(int hash) {
    int which = tableOf(hash);
    while (find(tables[which], hash, hash) == NONE && !put(tables[which], hash, 0)) {
      tables[which] = copy(tables[which], tables[which].length * 2);
    }
  }

  /** Returns the ticks that were counted for the hash. */
  int remove(int hash) {
    int[] table = tables[tableOf(hash)];
    int at = find(table, hash, hash);
    if (at == NONE) {
      return 0;
    }
    table[at] = 0;
    return table[at + 1];
  }

  private static int[] copy(int[] table, int length) {
    int[] larger = new int[length];
    for (int at = 0; at < table.length; at += 2) {
      if (table[at] != 0 && !put(larger, table[at], table[at + 1])) {
        return copy(table, length * 2);
      }
    }
    return larger;
  }

  private static boolean put(int[] table, int hash, int ticks) {
    int at = find(table, hash, 0);
    if (at != NONE) {
      table[at + 1] = ticks;
      table[at] = hash;
    }
    return at != NONE;
  }

  /** The first slot in the hash's window that holds {@code wanted}. */
  private static int find(int[] table, int hash, int wanted) {

    for (int step = 0; step < 2 * WINDOW; step += 2) {
      int at = (home(hash) + step) & (table.length - 1);
      if (table[at] == wanted) {
        return at;
      }
    }
    return NONE;
  }

  private static int home(int hash) {
    return hash >>> TABLE_BITS << 1;
  }

  private static int tableOf(int hash) {
    return hash & ((1 << TABLE_BITS) - 1);
  }
}
