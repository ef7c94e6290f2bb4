package dev.catwalk.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.catwalk.api.ObjectFlag;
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

  private final IndexTable table = new IndexTable();
  private final IdentityIndex identities = new IdentityIndex(table);
  private final SteadyObjects steady = new SteadyObjects();
  private final int[] batch = new int[BATCH];
  private final int[] newest = new int[1];
  private final TrackedClasses classes;
  private volatile boolean hasAdoptedInCall;
  private boolean isAskedInCalls;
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
    early.life &= ~TrackedObject.ADOPTED;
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
    entry.name = "Default__" + type.simpleName();
    entry.givenFlags =
        TrackedObject.GIVEN_NAME
            | ObjectFlag.CLASS_DEFAULT_OBJECT.mask()
            | ObjectFlag.ARCHETYPE_OBJECT.mask();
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

  /** Whether the object has settled. It does not touch the object's entry. */
  public boolean isSteady(Object object) {
    return steady.has(IdentityIndex.hash(object));
  }

  /** Speeds up the many ticks that are about to be counted. */
  public void expectTicks() {
    steady.warm();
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

  /** For an index that has been given out. */
  @Nullable TrackedObject at(int index) {
    return table.get(index);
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
    List<TrackedObject> gone = new ArrayList<>(BATCH);
    for (int index = 0, limit = table.limit(); index < limit; index++) {
      TrackedObject entry = table.get(index);
      if (entry != null && isGone(entry)) {
        gone.add(entry);
      }
      if (gone.size() == BATCH || index == limit - 1) {
        remove(gone);
        gone.clear();
      }
    }
  }

  private void hashAll() {
    while (hashBatch()) {
      Thread.onSpinWait();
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
      while (entry == null && hashSome(newest, true) > 0) {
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
