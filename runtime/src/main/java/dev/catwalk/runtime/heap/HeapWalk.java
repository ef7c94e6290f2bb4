package dev.catwalk.runtime.heap;

import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.member.Layouts;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One breadth-first walk along strong references. It runs none of the game's code, stops no thread
 * and cannot see local variables.
 */
public final class HeapWalk {
  private final Visited visited = new Visited();
  private final Map<Class<?>, Shape> shapes = new HashMap<>();
  private final Layouts layouts;
  private final Predicate<Class<?>> wanted;
  private final Consumer<Object> onFound;
  private final long maxVisited = memoryBudget() / Visited.BYTES_PER_OBJECT;
  private boolean complete = true;

  private record Shape(boolean wanted, boolean leadsOn, List<FieldSlot> fields) {}

  /** An object without references may be found more than once. */
  public HeapWalk(Layouts layouts, Predicate<Class<?>> wanted, Consumer<Object> onFound) {
    this.layouts = layouts;
    this.wanted = wanted;
    this.onFound = onFound;
  }

  /** Returns false if the walk ran out of its memory budget. */
  public boolean run(List<Class<?>> classes, List<Object> moreRoots) {
    try {
      for (Class<?> type : classes) {
        if (Layouts.isInitialised(type)) {
          for (FieldSlot field : layouts.declaredBy(type)) {
            if (field.isStatic() && mayLeadOn(field)) {
              meet(field.reference(type));
            }
          }
        }
      }
      threads().forEach(this::meet);
      moreRoots.forEach(this::meet);
      for (int next = 0; next < visited.size(); next++) {
        if (Thread.currentThread().isInterrupted()) {
          throw new IllegalStateException("Cancelled.");
        }
        expand(visited.get(next));
      }
      return complete;
    } catch (OutOfMemoryError e) {
      return false;
    }
  }

  private void expand(Object object) {
    if (object instanceof Object[] elements) {
      for (Object element : elements) {
        meet(element);
      }
    } else {
      for (FieldSlot field : shapeOf(object.getClass()).fields) {
        meet(field.reference(object));
      }
    }
  }

  private void meet(@Nullable Object object) {
    if (object == null) {
      return;
    }
    Shape shape = shapeOf(object.getClass());
    if (shape.leadsOn && visited.size() >= maxVisited) {
      complete = false;
    } else if (shape.leadsOn && !visited.add(object)) {
      return;
    }
    if (shape.wanted) {
      onFound.accept(object);
    }
  }

  private Shape shapeOf(Class<?> type) {
    Shape shape = shapes.get(type);
    if (shape == null) {
      boolean skipped = type == Class.class || type.getModule().equals(getClass().getModule());
      List<FieldSlot> fields =
          skipped || type.isArray()
              ? List.of()
              : layouts.instanceFields(type).stream().filter(HeapWalk::mayLeadOn).toList();
      boolean holdsObjects = !skipped && Object[].class.isAssignableFrom(type);
      shape = new Shape(!skipped && wanted.test(type), holdsObjects || !fields.isEmpty(), fields);
      shapes.put(type, shape);
    }
    return shape;
  }

  private static boolean mayLeadOn(FieldSlot field) {
    String element = field.type().replace("[]", "");
    return Kind.of(element) == Kind.REFERENCE
        && !element.equals("java.lang.String")
        && field.owner() != Reference.class;
  }

  private static List<Thread> threads() {
    ThreadGroup group = Workers.systemGroup();
    Thread[] threads = new Thread[2 * group.activeCount()];
    return Arrays.asList(threads).subList(0, group.enumerate(threads));
  }

  /** A third of what the heap has free, so that the game keeps the rest. */
  private static long memoryBudget() {
    Runtime runtime = Runtime.getRuntime();
    return (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) / 3;
  }
}
