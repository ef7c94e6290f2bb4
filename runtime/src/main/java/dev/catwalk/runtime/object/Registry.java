package dev.catwalk.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.probe.ClassNames;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tracked objects. Registering only appends an entry: an object's first identity hash is a call
 * into the JVM, so it is left to the housekeeper, or to whoever first looks the object up.
 */
public final class Registry {
  private static final int BATCH = 256;

  /** An eighth of the heap, at about 100 bytes an entry. */
  private final int manyEntries = (int) Math.min(Runtime.getRuntime().maxMemory() / 800, 1 << 26);

  private final IndexTable table = new IndexTable(manyEntries);
  private final IdentityIndex identities = new IdentityIndex(table);
  private final SteadyObjects steady = new SteadyObjects();
  private final int[] batch = new int[BATCH];
  private final int[] single = new int[1];
  private final TrackedClasses classes;
  private volatile boolean hasAdoptedInCall;
  private boolean isAskedInCalls;
  private int hashedCount;
  private int nextSwept;
  private @Nullable LifeListener listener;

  public Registry(TrackedClasses classes) {
    this.classes = classes;
  }

  public synchronized void setListener(LifeListener newListener) {
    listener = newListener;
  }

  public TrackedClasses classes() {
    return classes;
  }

  /** For an object whose constructor is running. */
  TrackedObject register(Object object, TrackedClass type, @Nullable TrackedObject creator) {
    TrackedObject early = type.mayBeAdoptedEarly ? identities.find(object) : null;
    if (early == null) {
      return table.add(object, type, creator, TrackedObject.CONSTRUCTING);
    }
    if (early.is(TrackedObject.ADOPTED)) {
      early.creator = creator;
    }
    early.life = (early.life & ~TrackedObject.ADOPTED) | TrackedObject.CONSTRUCTING;
    return early;
  }

  /**
   * The {@code Default__} entry of a bound class. It refers to the class, and goes when it is
   * cleared.
   */
  public TrackedObject addClassDefault(Class<?> bound) {
    TrackedClass type = new TrackedClass(bound, ClassNames.simple(bound.getName()), new long[1]);
    type.setTracking(Tracking.PLAIN);
    TrackedObject entry = table.add(bound, type, null, TrackedObject.CLASS_DEFAULT);
    // Unhashed it could give way to a flood, and no walk would find it again.
    hash(entry);
    return entry;
  }

  /** The entry of an object that a woven method has met, made now if its class is tracked. */
  public @Nullable TrackedObject meet(Object object) {
    TrackedObject entry = identities.find(object);
    return entry != null ? entry : findOrAdopt(object, true);
  }

  /** The same for an object that one of Catwalk's own searches has met. */
  public @Nullable TrackedObject adopt(Object object) {
    TrackedObject entry = identities.find(object);
    return entry != null ? entry : findOrAdopt(object, false);
  }

  public SteadyObjects steady() {
    return steady;
  }

  /** From now on the object's ticks need only be counted. Few objects cannot settle. */
  public synchronized void settle(TrackedObject entry) {
    if (entry.hash != 0 && identities.rivalOf(entry) == null) {
      steady.add(entry.hash);
      requireNonNull(entry.history).isSteady = true;
    }
  }

  /** From now on the object's ticks must be checked again. */
  public void unsettle(TrackedObject entry) {
    History history = entry.history;
    if (history != null && history.isSteady) {
      synchronized (this) {
        steady.remove(entry.hash);
        history.isSteady = false;
      }
    }
  }

  /** Whether {@link #meet} has met an unknown object since this was last asked. */
  boolean takeAdoptedInCall() {
    boolean adopted = hasAdoptedInCall;
    hasAdoptedInCall = false;
    return adopted;
  }

  /** The entries of the objects that have not been collected, in index order. */
  public List<TrackedObject> live() {
    List<TrackedObject> live = new ArrayList<>();
    for (TrackedObject entry : byIndex()) {
      if (entry != null && isLive(entry)) {
        live.add(entry);
      }
    }
    return live;
  }

  /** Every entry at its index, those that are not live too. */
  @Nullable TrackedObject[] byIndex() {
    hashAll();
    return table.copy();
  }

  static boolean isLive(TrackedObject entry) {
    return !isGone(entry) && !entry.is(TrackedObject.FAILED);
  }

  /** Frees the indexes of objects that have been collected or are no longer tracked. */
  public void sweep() {
    for (int from = 0, limit = table.limit(); from < limit; from += BATCH) {
      sweep(from, Math.min(from + BATCH, limit));
    }
  }

  private void sweep(int from, int to) {
    List<TrackedObject> gone = new ArrayList<>();
    for (int index = from; index < to; index++) {
      TrackedObject entry = table.get(index);
      if (entry != null && isGone(entry)) {
        gone.add(entry);
      }
    }
    if (!gone.isEmpty()) {
      remove(gone);
    }
  }

  /** Whoever fills a large registry also sweeps it, and faster, so that the dead cannot pile up. */
  private void keepPace() {
    int limit = ++hashedCount % (BATCH / 4) == 0 ? table.limit() : 0;
    if (limit > manyEntries / 4) {
      int from = nextSwept < limit ? nextSwept : 0;
      nextSwept = Math.min(from + BATCH, limit);
      sweep(from, nextSwept);
    }
  }

  /** Leaves out those that come meanwhile, of which there may be no end. */
  private void hashAll() {
    for (int left = table.unhashedCount(); left > 0; left -= BATCH) {
      hashBatch();
    }
  }

  /** Takes the lock for a few microseconds. Returns false once every entry has been hashed. */
  boolean hashBatch() {
    return hashSome(batch, false) == BATCH;
  }

  /** Whether a game's thread has ever had to wait for an entry to be hashed. */
  synchronized boolean isAskedInCalls() {
    return isAskedInCalls;
  }

  public long lastSerial() {
    return table.lastSerial();
  }

  /** Grows when a flood has pushed out an entry whose object only a walk can find again. */
  long displaced() {
    return table.displaced();
  }

  public long created() {
    return table.created();
  }

  public long collected() {
    return table.collected();
  }

  public long liveCount() {
    long collected = collected();
    return created() - collected;
  }

  private static boolean isGone(TrackedObject entry) {
    return entry.refersTo(null) || entry.type().tracking() == null;
  }

  private synchronized void remove(List<TrackedObject> entries) {
    for (TrackedObject entry : entries) {
      unsettle(entry);
      identities.remove(entry);
      if (listener != null
          && entry.history != null
          && entry.refersTo(null)
          && table.get(entry.index()) == entry) {
        listener.collected(entry);
      }
    }
    table.remove(entries);
  }

  private @Nullable TrackedObject findOrAdopt(Object object, boolean inCall) {
    TrackedClass type = classes.of(object.getClass());
    if (type.tracking() == null) {
      return null;
    }
    synchronized (this) {
      isAskedInCalls |= inCall;
      // What the game asks about has most often just been made.
      TrackedObject entry = identities.find(object);
      int waiting = entry == null ? table.unhashedCount() : 0;
      // Other threads may keep adding newer ones, so the second half takes the oldest.
      for (int i = 0; entry == null && i < 2 * waiting && hashSome(single, i < waiting) > 0; i++) {
        entry = identities.find(object);
      }
      if (entry == null) {
        entry = table.add(object, type, null, TrackedObject.ADOPTED);
        index(entry, object);
        if (inCall) {
          type.mayBeAdoptedEarly = true;
          hasAdoptedInCall = true;
        }
      }
      return entry;
    }
  }

  /** Makes the entry one that can be found, if it is not yet. */
  synchronized void hash(TrackedObject entry) {
    Object object = entry.hash != 0 ? null : entry.get();
    if (object != null) {
      TrackedObject twin = identities.find(object);
      if (twin != null) {
        // A walk met the object before its constructor's hook did, which knows more about it.
        remove(List.of(twin));
      }
      index(entry, object);
    }
  }

  private void index(TrackedObject entry, Object object) {
    identities.add(entry, object);
    TrackedObject rival = identities.rivalOf(entry);
    if (rival != null) {
      unsettle(rival);
    }
    keepPace();
  }

  private synchronized int hashSome(int[] indexes, boolean newestFirst) {
    int count = table.takeUnhashed(indexes, newestFirst);
    for (int i = 0; i < count; i++) {
      TrackedObject entry = table.get(indexes[i]);
      if (entry != null) {
        hash(entry);
      }
    }
    return count;
  }
}
