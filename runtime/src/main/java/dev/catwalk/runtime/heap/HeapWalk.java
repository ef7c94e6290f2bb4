package dev.catwalk.runtime.heap;

import dev.catwalk.runtime.base.Progress;
import dev.catwalk.runtime.base.Sorting;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.member.Layouts;
import java.lang.ref.Reference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One breadth-first walk along strong references. It runs none of the game's code, stops no thread
 * and cannot see local variables. Each {@code from} method goes on to what earlier ones have not
 * met.
 */
public final class HeapWalk implements AutoCloseable {
  public static final String OUT_OF_BUDGET =
      "ran out of its memory budget, a third of the free heap. Give the game a larger -Xmx.";

  /**
   * A dead end of up to this many references is looked through each time, instead of being stored.
   */
  private static final int LOOKAHEAD = 8;

  private static final int REPORT_MASK = (1 << 12) - 1;

  /** A root's holder is the complement of its place here. */
  private final List<Root> roots = new ArrayList<>(List.of(Root.UNSEEN, Root.SOFT));

  private final List<FieldSlot> statics = new ArrayList<>();
  private final Deque<Object> softReferences = new ArrayDeque<>();
  private final Heap heap;
  private final Shapes shapes;
  private final Visitor visitor;
  private final Budget budget;
  private final Visited visited;
  private final Progress.Job job;
  private int expanded;
  private long steps;
  private boolean stopped;
  private boolean complete = true;

  public interface Visitor {
    void found(HeapWalk walk, Object object, int number);
  }

  HeapWalk(Heap heap, List<Class<?>> classes, Predicate<Class<?>> wanted, Visitor visitor) {
    this.heap = heap;
    this.visitor = visitor;
    shapes = new Shapes(heap.layouts, classes, wanted);
    budget = new Budget(heap);
    visited = new Visited(budget);
    for (Class<?> type : classes) {
      if (Layouts.isInitialised(type)) {
        heap.layouts.declaredBy(type).stream()
            .filter(field -> field.isStatic() && field.kind() == Kind.REFERENCE)
            .forEach(statics::add);
      }
    }
    // Of two equally short chains, the one from the game's own class says more.
    List<FieldSlot> ordered =
        Sorting.sorted(
            statics, Comparator.comparing(field -> field.owner().getClassLoader() == null));
    statics.clear();
    statics.addAll(ordered);
    job = heap.progress.begin("Walking the heap", heap.lastSteps);
  }

  public void fromStaticsAndThreads() {
    for (FieldSlot field : statics) {
      if (shapes.mayLeadOn(field) && meet(field.reference(field.owner()), ~roots.size(), 0)) {
        roots.add(new Root(Root.Origin.STATIC, "static " + Root.nameOf(field)));
      }
    }
    ThreadGroup group = Workers.systemGroup();
    Thread[] threads = new Thread[2 * group.activeCount()];
    for (Thread thread : Arrays.copyOf(threads, group.enumerate(threads))) {
      if (meet(thread, ~roots.size(), 0)) {
        roots.add(new Root(Root.Origin.THREAD, "thread \"" + thread.getName() + "\""));
      }
    }
    drain();
  }

  /** From an object that may be held by nothing but a local variable. */
  public void fromUnseen(@Nullable Object root) {
    meet(root, ~0, 0);
    drain();
  }

  /** From the referents of the soft references met so far. */
  public void fromSoftReferences() {
    while (!softReferences.isEmpty()) {
      meet(referentOf(softReferences.remove()), ~1, 0);
      drain();
    }
  }

  /**
   * Unlike {@code get}, this cannot be overridden and does not count as a use of a soft reference.
   */
  public @Nullable Object referentOf(Object reference) {
    return Objects.requireNonNull(heap.layouts.find(Reference.class, "referent"))
        .reference(reference);
  }

  /** For a visitor that has all that it looks for. */
  public void stop() {
    stopped = true;
  }

  /** For heap memory that the caller needs. If there is none, the walk ends incomplete. */
  public boolean charge(long bytes) {
    if (!budget.take(bytes, 0)) {
      complete = false;
      stopped = true;
      return false;
    }
    return true;
  }

  public boolean isComplete() {
    return complete;
  }

  public Object object(int number) {
    return visited.get(number);
  }

  /** The number of the object in which this one was first met. Negative for a root. */
  public int holder(int number) {
    return visited.holder(number);
  }

  /** For an object without a holder. */
  public Root root(int number) {
    return roots.get(~holder(number));
  }

  /** The holder's field, or null if the holder is an array. */
  public @Nullable FieldSlot field(int number) {
    Shapes.Shape shape = shapes.of(object(holder(number)).getClass());
    return shape.hasElements ? null : shape.fields[visited.slot(number)];
  }

  /** For an object whose holder is an array. */
  public int arrayIndex(int number) {
    return visited.slot(number);
  }

  /** Such as {@code Game.CURRENT}, if a static field holds the object. */
  public @Nullable String staticName(Object object) {
    return statics.stream()
        .filter(field -> field.reference(field.owner()) == object)
        .map(Root::nameOf)
        .findFirst()
        .orElse(null);
  }

  @Override
  public void close() {
    heap.lastSteps = stopped ? heap.lastSteps : steps;
    job.close();
    visited.close();
    heap.turn.release();
  }

  private void drain() {
    for (; !stopped && expanded < visited.size(); expanded++) {
      Object object = visited.get(expanded);
      Shapes.Shape shape = shapes.of(object.getClass());
      if (shape.hasElements) {
        Object[] elements = (Object[]) object;
        for (int i = 0; i < elements.length && !stopped; i++) {
          meet(elements[i], expanded, i);
        }
      }
      for (int i = 0; i < shape.fields.length; i++) {
        meet(shape.fields[i].reference(object), expanded, i);
      }
      if (shape.isSoft && charge(2L * Long.BYTES)) {
        softReferences.add(object);
      }
    }
  }

  /** Returns whether the object has been given a number now. */
  private boolean meet(@Nullable Object object, int holder, int slot) {
    if (object == null || stopped) {
      return false;
    }
    if ((++steps & REPORT_MASK) == 0) {
      job.report(steps);
    }
    if (lookThrough(object, LOOKAHEAD) >= 0) {
      return false;
    }
    int number = visited.add(object, holder, slot);
    if (number == Visited.NO_ROOM) {
      complete = false;
      stopped = true;
    } else if (number >= 0 && shapes.of(object.getClass()).isWanted) {
      visitor.found(this, object, number);
    }
    return number >= 0;
  }

  /** The fuel that is left if the object is a dead end, or else a negative number. */
  private int lookThrough(@Nullable Object object, int fuel) {
    if (object == null) {
      return fuel;
    }
    Shapes.Shape shape = shapes.of(object.getClass());
    int references = shape.hasElements ? ((Object[]) object).length : shape.fields.length;
    int left = shape.isWanted || shape.isSoft ? -1 : fuel - references;
    for (int i = 0; i < references && left >= 0; i++) {
      left =
          lookThrough(
              shape.hasElements ? ((Object[]) object)[i] : shape.fields[i].reference(object), left);
    }
    return left;
  }
}
