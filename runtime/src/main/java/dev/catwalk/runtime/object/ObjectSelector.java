package dev.catwalk.runtime.object;

import java.util.function.Predicate;

/** Turns an OBJECT into a test that woven code can run on each call. */
public final class ObjectSelector {
  private final Registry registry;
  private final Relations relations;
  private final CensusTaker censusTaker;

  public ObjectSelector(Registry registry, Relations relations, CensusTaker censusTaker) {
    this.registry = registry;
    this.relations = relations;
    this.censusTaker = censusTaker;
  }

  /** An index or a path means an object that is alive now. A name may also be one to come. */
  public Predicate<Object> select(String text) {
    if (!registry.classes().hasRules()) {
      throw new IllegalArgumentException(
          "Only tracked objects have names such as '" + text + "'. First give: track CLASS");
    }
    if (text.contains(".") || text.matches("\\[?\\d+]?")) {
      Census census = censusTaker.take();
      return census.entry(census.resolve(text))::refersTo;
    }
    int underscore = text.lastIndexOf('_');
    String digits = text.substring(underscore + 1);
    long number = underscore > 0 && digits.matches("\\d{1,18}") ? Long.parseLong(digits) : -1;
    String className = text.substring(0, Math.max(underscore, 0));
    return object -> {
      TrackedObject entry = relations.named(object);
      return entry != null
          && (entry.hasDefaultName()
              ? entry.number() == number && entry.type().simpleName().equals(className)
              : text.equals(entry.ownName()));
    };
  }
}
