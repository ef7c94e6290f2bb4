package dev.catwalk.runtime.object;

import org.jspecify.annotations.Nullable;

/**
 * Finds an object's entry by identity. A search needs no lock, but may then miss; changes need the
 * registry's. It holds only numbers, which a collection need not follow, in several tables, which
 * spare the game's thread a long rehash.
 */
final class IdentityIndex {
  private static final int TABLE_BITS = 5;

  /** Two ints a slot, probed in order: a hash, or 0 if the slot is free, and an index. */
  private final int[][] tables = new int[1 << TABLE_BITS][8];

  private final int[] sizes = new int[1 << TABLE_BITS];
  private final IndexTable entries;

  IdentityIndex(IndexTable entries) {
    this.entries = entries;
  }

  /** Identity hashes are random already, and have 31 bits. The top bit keeps ours from being 0. */
  static int hash(Object object) {
    return System.identityHashCode(object) | Integer.MIN_VALUE;
  }

  /** It compares by {@code get}, since {@code refersTo} is a native call until fully compiled. */
  @Nullable TrackedObject find(Object object) {
    int hash = hash(object);
    int[] table = tables[tableOf(hash)];
    for (int at = home(hash, table); table[at] != 0; at = next(at, table)) {
      TrackedObject entry = table[at] == hash ? entries.get(table[at + 1]) : null;
      if (entry != null && entry.get() == object) {
        return entry;
      }
    }
    return null;
  }

  /** The first other entry with the same hash, or null. */
  @Nullable TrackedObject rivalOf(TrackedObject entry) {
    int[] table = tables[tableOf(entry.hash)];
    for (int at = home(entry.hash, table); table[at] != 0; at = next(at, table)) {
      if (table[at] == entry.hash && table[at + 1] != entry.index()) {
        return entries.get(table[at + 1]);
      }
    }
    return null;
  }

  void add(TrackedObject entry, Object object) {
    entry.hash = hash(object);
    int which = tableOf(entry.hash);
    int[] table = tables[which];
    if (++sizes[which] * 3 > table.length) {
      int[] larger = new int[table.length * 2];
      for (int at = 0; at < table.length; at += 2) {
        if (table[at] != 0) {
          put(table[at], table[at + 1], larger);
        }
      }
      tables[which] = larger;
    }
    put(entry.hash, entry.index(), tables[which]);
  }

  /** Moves later slots back into the gap, so that no search ends too soon. */
  void remove(TrackedObject entry) {
    if (entry.hash == 0) {
      return;
    }
    int[] table = tables[tableOf(entry.hash)];
    int gap = home(entry.hash, table);
    while (table[gap] != entry.hash || table[gap + 1] != entry.index()) {
      gap = next(gap, table);
    }
    int mask = table.length - 1;
    for (int at = next(gap, table); table[at] != 0; at = next(at, table)) {
      if (((at - home(table[at], table)) & mask) >= ((at - gap) & mask)) {
        table[gap + 1] = table[at + 1];
        table[gap] = table[at];
        gap = at;
      }
    }
    table[gap] = 0;
    sizes[tableOf(entry.hash)]--;
    entry.hash = 0;
  }

  private static void put(int hash, int index, int[] table) {
    int at = home(hash, table);
    while (table[at] != 0) {
      at = next(at, table);
    }
    table[at + 1] = index;
    table[at] = hash;
  }

  private static int tableOf(int hash) {
    return hash & ((1 << TABLE_BITS) - 1);
  }

  private static int home(int hash, int[] table) {
    return (hash >>> TABLE_BITS << 1) & (table.length - 1);
  }

  private static int next(int at, int[] table) {
    return (at + 2) & (table.length - 1);
  }
}
