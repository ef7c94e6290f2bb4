package dev.catwalk.runtime.heap;

import java.util.ArrayList;
import java.util.List;

/**
 * The objects that a walk has met, numbered in order. References are only ever appended, and the
 * hash tables hold numbers, because scattered writes of references lengthen the game's GC pauses.
 */
final class Visited {
  /**
   * An entry's reference, and its share of hash tables that are between a third and two thirds
   * full.
   */
  static final int BYTES_PER_OBJECT = 20;

  private static final int PAGE_BITS = 14;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  private static final int TABLE_BITS = 8;

  private final List<Object[]> pages = new ArrayList<>();
  private final int[][] tables = new int[1 << TABLE_BITS][16];
  private final int[] tableSizes = new int[1 << TABLE_BITS];
  private int size;

  int size() {
    return size;
  }

  Object get(int number) {
    return pages.get(number >>> PAGE_BITS)[number & PAGE_MASK];
  }

  /** Returns false if the object has been met before. */
  boolean add(Object object) {
    int hash = hash(object);
    int which = hash >>> (32 - TABLE_BITS);
    int[] table = tables[which];
    int slot = slotOf(object, hash, table);
    if (table[slot] != 0) {
      return false;
    }
    if ((size & PAGE_MASK) == 0) {
      pages.add(new Object[PAGE_MASK + 1]);
    }
    pages.get(size >>> PAGE_BITS)[size & PAGE_MASK] = object;
    table[slot] = ++size;
    if (++tableSizes[which] * 3 > table.length * 2) {
      tables[which] = doubled(table);
    }
    return true;
  }

  private int slotOf(Object object, int hash, int[] table) {
    int slot = hash & (table.length - 1);
    while (table[slot] != 0 && get(table[slot] - 1) != object) {
      slot = (slot + 1) & (table.length - 1);
    }
    return slot;
  }

  private int[] doubled(int[] table) {
    int[] larger = new int[table.length * 2];
    for (int entry : table) {
      if (entry != 0) {
        Object object = get(entry - 1);
        larger[slotOf(object, hash(object), larger)] = entry;
      }
    }
    return larger;
  }

  private static int hash(Object object) {
    return System.identityHashCode(object) * 0x9e3779b9;
  }
}
