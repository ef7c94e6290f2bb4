package dev.catwalk.runtime.object;

import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.heap.HeapWalk;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.probe.Weaver;
import java.io.Serializable;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;

/** Decides when the heap must be walked for objects that no constructor's hook has seen. */
public final class Discovery {
  public static final String INCOMPLETE =
      "Incomplete: the search for older objects ran out of its memory budget, a third of the"
          + " free heap. Run `obj gc`, or give the game a larger -Xmx.";

  /** A walk that takes longer than this is repeated only after a rest, unless a rule needs it. */
  private static final long QUICK_NANOS = TimeUnit.SECONDS.toNanos(1);

  private static final int REST_FACTOR = 10;
  private static final int MAX_ROOTS = 64;

  private final Deque<WeakReference<Object>> roots = new ArrayDeque<>();
  private final ReentrantLock walking = new ReentrantLock();
  private final AtomicBoolean required = new AtomicBoolean();
  private final Registry registry;
  private final Layouts layouts;
  private final Weaver weaver;
  private final Workers workers;
  private volatile boolean hasNewRoot;
  private boolean complete = true;
  private long restUntil = System.nanoTime();

  public Discovery(Registry registry, Layouts layouts, Weaver weaver, Workers workers) {
    this.registry = registry;
    this.layouts = layouts;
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

  /** A new rule covers classes that may have instances already. */
  public void startWalk() {
    required.set(true);
    workers.start("walk", () -> catchUp(false));
  }

  public void requireWalk() {
    required.set(true);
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
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Cancelled.", e);
    }
    try {
      // Waits for a rule's constructors to be woven, so that no object falls between the two.
      weaver.batch(() -> {});
      boolean rested = System.nanoTime() - restUntil >= 0;
      if (required.get() || (forQuery && rested && mayMissObjects())) {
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
            || weaver.loadedClasses().stream().anyMatch(this::isMadeWithoutConstructor));
  }

  private boolean isMadeWithoutConstructor(Class<?> type) {
    return (Cloneable.class.isAssignableFrom(type) || Serializable.class.isAssignableFrom(type))
        && registry.classes().isTracked(type);
  }

  private void walk() {
    long start = System.nanoTime();
    required.set(false);
    hasNewRoot = false;
    complete = false;
    HeapWalk walk = new HeapWalk(layouts, registry.classes()::isTracked, registry::adopt);
    complete = walk.run(weaver.loadedClasses(), liveRoots());
    long took = System.nanoTime() - start;
    restUntil = took < QUICK_NANOS ? start : start + REST_FACTOR * took;
  }

  private List<Object> liveRoots() {
    List<WeakReference<Object>> references = new ArrayList<>(registry.live());
    synchronized (roots) {
      references.addAll(roots);
    }
    return references.stream().map(WeakReference::get).filter(Objects::nonNull).toList();
  }
}
