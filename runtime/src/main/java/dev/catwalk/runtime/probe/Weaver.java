package dev.catwalk.runtime.probe;

import java.util.List;

/** Puts probes into classes, those already loaded and those loaded later. */
public interface Weaver {
  /** The weaving starts open. Refuses a plan that would rewrite too many loaded classes. */
  Weaving weave(WeavePlan plan);

  /** Loaded classes are rewritten once, at the end, for all that {@code changes} does. */
  void batch(Runnable changes);

  /** Runs the task once the current batch has been woven. */
  void afterBatch(Runnable task);

  /** Whether rewriting classes, or recompiling them after that, slowed the game in this span. */
  boolean disturbed(long fromNanos, long toNanos);

  /** Every loaded class but Catwalk's own, arrays and primitives. */
  List<Class<?>> loadedClasses();
}
