package dev.catwalk.runtime.object;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.heap.Garbage;
import dev.catwalk.runtime.heap.Heap;
import dev.catwalk.runtime.heap.HeapWalk;
import dev.catwalk.runtime.probe.Weaver;
import java.io.Serializable;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;

/** Decides when the heap must be walked for objects that no constructor's hook has seen. */
public final class Discovery {
  public static final String INCOMPLETE =
      "Incomplete: the search for older objects " + HeapWalk.OUT_OF_BUDGET;

  /** A walk that takes longer than this is repeated only after a rest, unless a rule needs it. */
  private static final long QUICK_NANOS = TimeUnit.SECONDS.toNanos(1);

  private static final int REST_FACTOR = 10;
  private static final int MAX_ROOTS = 64;

  /** A young collection must copy the new entries, and a few short pauses beat one long one. */
  private static final int ENTRIES_PER_COLLECTION = 150_000;

  private static final long MAX_FILLER_BYTES = 512L << 20;

  /** An entry, its place in the registry's tables, and its share of a census. */
  private static final int BYTES_PER_ENTRY = 128;

  private final Deque<WeakReference<Object>> roots = new ArrayDeque<>();
  private final ReentrantLock walking = new ReentrantLock();
  private final AtomicBoolean required = new AtomicBoolean();
  private final Registry registry;
  private final Heap heap;
  private final Weaver weaver;
  private final Workers workers;
  private volatile boolean hasNewRoot;
  private boolean complete = true;
  private long displacedAtWalk;
  private long restUntil = System.nanoTime();

  public Discovery(Registry registry, Heap heap, Weaver weaver, Workers workers) {
    this.registry = registry;
    this.heap = heap;
    this.weaver = weaver;
    this.workers = workers;
  }

  /** An object that the game may hold in nothing but a local variable. */
  public void addRoot(Object root) {
    synchronized (roots) {
      if (roots.stream().noneMatch(known -> known.refersTo(root))) {
        roots.addFirst(new WeakReference<>(root));
        hasNewRoot = true;
      }
      if (roots.size() > MAX_ROOTS) {
        roots.removeLast();
      }
    }
  }

  /** Those given to {@link #addRoot}, newest first. */
  public List<WeakReference<Object>> roots() {
    synchronized (roots) {
      return List.copyOf(roots);
    }
  }

  /** A new rule covers classes that may have instances already. */
  public void startWalk() {
    required.set(true);
    workers.start("walk", () -> catchUp(false));
  }

  /** Finds the instances of classes whether or not they are tracked, and registers none. */
  public List<Object> instancesOf(Predicate<Class<?>> wanted) {
    IdentityHashMap<Object, Boolean> found = new IdentityHashMap<>();
    if (!walk(wanted, (walk, object, number) -> found.put(object, true))) {
      throw new IllegalStateException(INCOMPLETE);
    }
    return List.copyOf(found.keySet());
  }

  /**
   * Walks the heap if objects may be missing from the registry.
   *
   * @param forQuery whether to look for clones and the like too
   * @return false if the last walk ran out of memory
   */
  public boolean catchUp(boolean forQuery) {
    try {
      walking.lockInterruptibly();
    } catch (InterruptedException e) {
      throw Failures.cancelled(e);
    }
    try {
      // Waits for a rule's constructors to be woven, so that no object falls between the two.
      weaver.batch(() -> {});
      boolean rested = System.nanoTime() - restUntil >= 0;
      boolean flooded = registry.displaced() != displacedAtWalk;
      if (required.get() || (forQuery && (flooded || (rested && mayMissObjects())))) {
        walk();
      }
      return complete;
    } finally {
      walking.unlock();
    }
  }

  private boolean mayMissObjects() {
    return registry.classes().hasRules()
        && (registry.takeAdoptedInCall()
            || hasNewRoot
            || !complete
            || tracksClassMadeWithoutConstructor());
  }

  private boolean tracksClassMadeWithoutConstructor() {
    for (Class<?> type : weaver.loadedClasses()) {
      if (TrackedClasses.canBeTracked(type)
          && (Cloneable.class.isAssignableFrom(type) || Serializable.class.isAssignableFrom(type))
          && registry.classes().isTracked(type)) {
        return true;
      }
    }
    return false;
  }

  private void walk() {
    long start = System.nanoTime();
    required.set(false);
    hasNewRoot = false;
    displacedAtWalk = registry.displaced();
    complete = false;
    long lastKnown = registry.lastSerial();
    HeapWalk.Visitor adopter =
        (walk, object, number) -> {
          TrackedObject entry = registry.adopt(object);
          if (entry != null && entry.serial() > lastKnown) {
            walk.charge(BYTES_PER_ENTRY);
            if ((entry.serial() - lastKnown) % ENTRIES_PER_COLLECTION == 0) {
              Garbage.collectYoung(Math.min(Garbage.freeBytes() / 4, MAX_FILLER_BYTES));
            }
          }
        };
    complete = walk(registry.classes()::isTracked, adopter);
    long took = System.nanoTime() - start;
    restUntil = took < QUICK_NANOS ? start : start + REST_FACTOR * took;
  }

  private boolean walk(Predicate<Class<?>> wanted, HeapWalk.Visitor visitor) {
    List<TrackedObject> known = registry.live();
    try (HeapWalk walk = heap.open(wanted, visitor)) {
      walk.fromStaticsAndThreads();
      roots().forEach(root -> walk.fromUnseen(root.get()));
      known.forEach(entry -> walk.fromUnseen(entry.get()));
      return walk.isComplete();
    }
  }
}
