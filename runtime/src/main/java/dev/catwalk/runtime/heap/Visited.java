package dev.catwalk.runtime.heap;

import dev.catwalk.runtime.member.NativeInts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The objects that a walk has met, numbered in order, and how it came to each. Little of this is
 * work for a young collection: numbers are in native memory, and references are appended to pages
 * that each fill one G1 region, so that they are never copied and need no run of free regions.
 */
final class Visited implements AutoCloseable {
  static final int ABSENT = -1;
  static final int NO_ROOM = -2;

  private static final int TABLE_BITS = 8;
  private static final int LINK_BITS = 14;
  private static final int LINK_MASK = (1 << LINK_BITS) - 1;
  private static final int FIRST_PAGE = 1024;

  private final int pageLength = Garbage.regionBytes() / Integer.BYTES - 16;
  private final List<@Nullable Object[]> pages = new ArrayList<>();
  private final List<NativeInts> links = new ArrayList<>();

  /** Two ints a slot: a number plus one, and its hash, which spares a look at the object. */
  private final @Nullable NativeInts[] tables = new NativeInts[1 << TABLE_BITS];

  private final int[] tableSizes = new int[1 << TABLE_BITS];
  private final Budget budget;
  private int size;

  Visited(Budget budget) {
    this.budget = budget;
    pages.add(new Object[FIRST_PAGE]);
  }

  int size() {
    return size;
  }

  Object get(int number) {
    return Objects.requireNonNull(pages.get(number / pageLength)[number % pageLength]);
  }

  int holder(int number) {
    return links.get(number >>> LINK_BITS).get(2 * (number & LINK_MASK));
  }

  int slot(int number) {
    return links.get(number >>> LINK_BITS).get(2 * (number & LINK_MASK) + 1);
  }

  /**
   * Gives the new number, {@link #ABSENT} if the object has been met before, or {@link #NO_ROOM}.
   */
  int add(Object object, int holder, int slot) {
    int hash = hash(object);
    int which = hash >>> (32 - TABLE_BITS);
    NativeInts table = tables[which];
    if (table == null || tableSizes[which] * 3 > table.length()) {
      table = grow(which);
      if (table == null) {
        return NO_ROOM;
      }
    }
    int at = home(hash, table);
    for (int entry; (entry = table.get(at)) != 0; at = next(at, table)) {
      if (table.get(at + 1) == hash && get(entry - 1) == object) {
        return ABSENT;
      }
    }
    if (size == Integer.MAX_VALUE || !ensurePage() || !ensureLinks()) {
      return NO_ROOM;
    }
    pages.get(size / pageLength)[size % pageLength] = object;
    NativeInts page = links.get(size >>> LINK_BITS);
    page.set(2 * (size & LINK_MASK), holder);
    page.set(2 * (size & LINK_MASK) + 1, slot);
    table.set(at, size + 1);
    table.set(at + 1, hash);
    tableSizes[which]++;
    return size++;
  }

  /** A dead page in the old generation would keep young objects alive, so each is emptied. */
  @Override
  public void close() {
    pages.forEach(page -> Arrays.fill(page, null));
    links.forEach(NativeInts::close);
    for (NativeInts table : tables) {
      if (table != null) {
        table.close();
      }
    }
  }

  private boolean ensurePage() {
    @Nullable Object[] first = pages.get(0);
    boolean growsFirst = size == first.length && size < pageLength;
    if (!growsFirst && size / pageLength < pages.size()) {
      return true;
    }
    int length = growsFirst ? Math.min(4 * size, pageLength) : pageLength;
    if (!budget.take((long) length * Integer.BYTES, 0)) {
      return false;
    } else if (growsFirst) {
      pages.set(0, Arrays.copyOf(first, length));
      Arrays.fill(first, null);
    } else {
      pages.add(new Object[length]);
    }
    return true;
  }

  private boolean ensureLinks() {
    int ints = 2 << LINK_BITS;
    return size >>> LINK_BITS < links.size()
        || (budget.take(0, (long) ints * Integer.BYTES) && links.add(new NativeInts(ints)));
  }

  private @Nullable NativeInts grow(int which) {
    NativeInts old = tables[which];
    int oldLength = old == null ? 0 : old.length();
    int length = Math.max(64, 2 * oldLength);
    if (!budget.take(0, (long) (length - oldLength) * Integer.BYTES)) {
      return null;
    }
    NativeInts larger = new NativeInts(length);
    tables[which] = larger;
    if (old != null) {
      try (old) {
        for (int i = 0; i < oldLength; i += 2) {
          if (old.get(i) != 0) {
            insert(old.get(i), old.get(i + 1), larger);
          }
        }
      }
    }
    return larger;
  }

  private static void insert(int entry, int hash, NativeInts table) {
    int at = home(hash, table);
    while (table.get(at) != 0) {
      at = next(at, table);
    }
    table.set(at, entry);
    table.set(at + 1, hash);
  }

  private static int home(int hash, NativeInts table) {
    return (2 * hash) & (table.length() - 1);
  }

  private static int next(int at, NativeInts table) {
    return (at + 2) & (table.length() - 1);
  }

  private static int hash(Object object) {
    return System.identityHashCode(object) * 0x9e3779b9;
  }
}
