package dev.catwalk.runtime.object;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Finds an object's entry by identity. A search needs no lock, but may then miss; changes need the
 * registry's. Many small tables spare the game's thread a long rehash.
 */
final class IdentityIndex {
  private static final int TABLE_BITS = 8;

  private final @Nullable TrackedObject[][] tables = new TrackedObject[1 << TABLE_BITS][2];
  private final int[] sizes = new int[1 << TABLE_BITS];

  @Nullable TrackedObject find(Object object) {
    int hash = hash(object);
    @Nullable TrackedObject[] table = tables[tableOf(hash)];
    TrackedObject entry = table[bucketOf(hash, table)];
    while (entry != null && !(entry.hash == hash && entry.refersTo(object))) {
      entry = entry.nextInBucket;
    }
    return entry;
  }

  /** The first other entry with the same hash, or null. */
  @Nullable TrackedObject rivalOf(TrackedObject entry) {
    @Nullable TrackedObject[] table = tables[tableOf(entry.hash)];
    TrackedObject other = table[bucketOf(entry.hash, table)];
    while (other != null && (other == entry || other.hash != entry.hash)) {
      other = other.nextInBucket;
    }
    return other;
  }

  void add(TrackedObject entry, Object object) {
    entry.hash = hash(object);
    int which = tableOf(entry.hash);
    if (++sizes[which] > tables[which].length) {
      @Nullable TrackedObject[] larger = new TrackedObject[tables[which].length * 2];
      for (TrackedObject moved : tables[which]) {
        while (moved != null) {
          TrackedObject next = moved.nextInBucket;
          link(moved, larger);
          moved = next;
        }
      }
      tables[which] = larger;
    }
    link(entry, tables[which]);
  }

  void remove(TrackedObject entry) {
    if (entry.hash == 0) {
      return;
    }
    @Nullable TrackedObject[] table = tables[tableOf(entry.hash)];
    int bucket = bucketOf(entry.hash, table);
    TrackedObject before = null;
    for (TrackedObject at = table[bucket]; at != entry; at = before.nextInBucket) {
      before = requireNonNull(at);
    }
    if (before == null) {
      table[bucket] = entry.nextInBucket;
    } else {
      before.nextInBucket = entry.nextInBucket;
    }
    sizes[tableOf(entry.hash)]--;
    entry.nextInBucket = null;
    entry.hash = 0;
  }

  private static void link(TrackedObject entry, @Nullable TrackedObject[] table) {
    int bucket = bucketOf(entry.hash, table);
    entry.nextInBucket = table[bucket];
    table[bucket] = entry;
  }

  /** Identity hashes are random already, and have 31 bits. The top bit keeps ours from being 0. */
  static int hash(Object object) {
    return System.identityHashCode(object) | Integer.MIN_VALUE;
  }

  private static int tableOf(int hash) {
    return hash & ((1 << TABLE_BITS) - 1);
  }

  private static int bucketOf(int hash, @Nullable TrackedObject[] table) {
    return (hash >>> TABLE_BITS) & (table.length - 1);
  }
}
