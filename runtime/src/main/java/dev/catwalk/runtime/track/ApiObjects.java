package dev.catwalk.runtime.track;

import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.Relations;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.object.Tracking;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.rule.Rules;
import org.jspecify.annotations.Nullable;

/** Takes what the game says of its objects through the API. */
public final class ApiObjects {
  private final Registry registry;
  private final Relations relations;
  private final Rules rules;
  private final Workers workers;

  public ApiObjects(Registry registry, Relations relations, Rules rules, Workers workers) {
    this.registry = registry;
    this.relations = relations;
    this.rules = rules;
    this.workers = workers;
  }

  public void describeObject(
      Object object, @Nullable String name, @Nullable Object outer, int flags) {
    TrackedObject entry = register(object);
    if (entry != null) {
      if (outer != null) {
        register(outer);
      }
      relations.give(entry, name, outer, flags);
    }
  }

  /** The class counts as tracked at once, and is woven off the game's thread. */
  private synchronized @Nullable TrackedObject register(Object object) {
    Class<?> type = object.getClass();
    if (!registry.classes().isTracked(type)
        && !ClassNames.isJdk(type.getName())
        && !type.isArray()) {
      Runnable undo = registry.classes().add(other -> other == type ? 0 : -1, Tracking.PLAIN);
      if (!type.isHidden()) {
        workers.start(
            "track",
            () -> {
              rules.addImplied("track", type.getName(), Rules.Origin.API);
              undo.run();
            });
      }
    }
    return registry.meet(object);
  }
}
