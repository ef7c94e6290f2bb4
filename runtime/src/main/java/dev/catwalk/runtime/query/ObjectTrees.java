package dev.catwalk.runtime.query;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.heap.Garbage;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.CensusTaker;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.text.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers {@code obj tree}, {@code obj classes} and {@code obj gc}. */
public final class ObjectTrees {
  public static final int DEFAULT_DEPTH = 8;
  public static final int MAX_DEPTH = 64;

  private final Registry registry;
  private final CensusTaker censusTaker;

  public ObjectTrees(Registry registry, CensusTaker censusTaker) {
    this.registry = registry;
    this.censusTaker = censusTaker;
  }

  public String tree(@Nullable String object, int depth) {
    Census census = censusTaker.take();
    TreeText text = new TreeText(census, Math.min(depth, MAX_DEPTH));
    return object == null ? text.whole() : text.below(census.resolve(object));
  }

  /** The classes that have tracked objects, under their superclasses. */
  public String classes() {
    Census census = censusTaker.take();
    Map<Class<?>, int[]> ownAndAll = new HashMap<>();
    census
        .indexes()
        .filter(i -> !census.entry(i).isClassDefault())
        .forEach(
            i -> ownAndAll.computeIfAbsent(census.entry(i).type().type(), t -> new int[2])[0]++);
    Map<Class<?>, Set<Class<?>>> subclasses = new HashMap<>();
    new HashMap<>(ownAndAll)
        .forEach(
            (type, counts) -> {
              for (Class<?> c = type; c != Object.class; c = c.getSuperclass()) {
                ownAndAll.computeIfAbsent(c, t -> new int[2])[1] += counts[0];
                subclasses.computeIfAbsent(c.getSuperclass(), t -> new HashSet<>()).add(c);
              }
            });
    Table table = new Table("Class", "Own", "With subclasses");
    addSubclasses(Object.class, "", subclasses, ownAndAll, table);
    return Stream.concat(Stream.of(table.toString()), census.gaps().stream())
        .collect(Collectors.joining("\n"));
  }

  public String collect() {
    long before = registry.liveCount();
    if (!Garbage.collectAll()) {
      throw new IllegalStateException(
          "The JVM ignored the request, as -XX:+DisableExplicitGC makes it. Try: jcmd PID GC.run");
    }
    registry.sweep();
    return "Collected. Tracked objects: " + before + " -> " + registry.liveCount();
  }

  private static void addSubclasses(
      Class<?> parent,
      String indent,
      Map<Class<?>, Set<Class<?>>> subclasses,
      Map<Class<?>, int[]> counts,
      Table table) {
    List<Class<?>> children = new ArrayList<>(subclasses.getOrDefault(parent, Set.of()));
    children.sort(Comparator.comparing(type -> ClassNames.simple(type.getName())));
    for (Class<?> child : children) {
      int[] ownAndAll = requireNonNull(counts.get(child));
      table.add(indent + ClassNames.simple(child.getName()), ownAndAll[0], ownAndAll[1]);
      addSubclasses(child, indent + "  ", subclasses, counts, table);
    }
  }
}
