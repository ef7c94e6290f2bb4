package dev.catwalk.runtime.field;

import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.CensusTaker;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.ClassPattern;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.query.ObjectFilter;
import java.util.ArrayList;
import java.util.List;

/** Finds what {@code get}, {@code getall} and {@code set} are about. */
public final class Subjects {
  private final CensusTaker censusTaker;
  private final Registry registry;
  private final Weaver weaver;
  private final Layouts layouts;

  public Subjects(CensusTaker censusTaker, Registry registry, Weaver weaver, Layouts layouts) {
    this.censusTaker = censusTaker;
    this.registry = registry;
    this.weaver = weaver;
    this.layouts = layouts;
  }

  /** An object may be named like a class. The class wins if it has a static field of this name. */
  Subject resolve(String what, String fieldName) {
    boolean mayBeClass = what.matches("[\\p{L}_$][\\p{L}\\p{N}_$.]*");
    List<Class<?>> classes =
        mayBeClass ? new ClassPattern(what).named(weaver.loadedClasses()) : List.of();
    FieldSlot field = classes.isEmpty() ? null : layouts.find(classes.get(0), fieldName);
    if (field == null || !field.isStatic()) {
      Census census = censusTaker.take();
      if (classes.isEmpty() || census.find(what).length > 0) {
        return object(census, what, mayBeClass);
      }
    }
    if (classes.size() > 1) {
      throw new IllegalArgumentException(
          classes.size()
              + " class loaders each have a "
              + what
              + ". Name one of its objects instead.");
    }
    return new Subject(ClassNames.simple(classes.get(0).getName()), classes.get(0), null);
  }

  /** The live instances of a CLASS, which must be tracked. */
  List<Subject> instancesOf(String className) {
    Census census = censusTaker.take();
    List<Subject> instances = new ArrayList<>();
    new ObjectFilter(className, null, null, null, null)
        .select(census, weaver)
        .forEach(index -> addIfAlive(census.entry(index), instances));
    if (!census.gaps().isEmpty()) {
      throw new IllegalStateException(String.join("\n", census.gaps()));
    }
    for (Class<?> type : new ClassPattern(className).named(weaver.loadedClasses())) {
      if (instances.isEmpty() && !registry.classes().isTracked(type)) {
        throw new IllegalArgumentException(
            "Its instances are not known. First give: track " + className);
      }
    }
    return instances;
  }

  private Subject object(Census census, String what, boolean mayBeClass) {
    List<Subject> found = new ArrayList<>();
    try {
      addIfAlive(census.entry(census.resolve(what)), found);
    } catch (IllegalArgumentException e) {
      boolean unknown = mayBeClass && census.find(what).length == 0;
      throw unknown
          ? new IllegalArgumentException(
              new ClassPattern(what).explainAbsence(weaver.loadedClasses()) + " " + e.getMessage(),
              e)
          : e;
    }
    if (found.isEmpty()) {
      throw new IllegalStateException(what + " has just been collected.");
    }
    return found.get(0);
  }

  private static void addIfAlive(TrackedObject entry, List<Subject> into) {
    Object object = entry.get();
    if (object != null) {
      Class<?> type = entry.type().type();
      into.add(new Subject(entry.name(), type, entry.isClassDefault() ? null : object));
    }
  }
}
