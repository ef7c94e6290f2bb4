package dev.catwalk.runtime.heap;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Progress;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.probe.Weaver;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;

/** Opens walks of the game's heap, one at a time so that their budgets do not add up. */
public final class Heap {
  final Layouts layouts;
  final Progress progress;
  final Semaphore turn = new Semaphore(1);

  /** The turn guards these two. */
  long lastSteps;

  long nextCollectionForRoom = System.nanoTime();

  private final Weaver weaver;

  public Heap(Layouts layouts, Weaver weaver, Progress progress) {
    this.layouts = layouts;
    this.weaver = weaver;
    this.progress = progress;
  }

  /** The walk tells the visitor of each instance of a wanted class, once. */
  public HeapWalk open(Predicate<Class<?>> wanted, HeapWalk.Visitor visitor) {
    try {
      turn.acquire();
    } catch (InterruptedException e) {
      throw Failures.cancelled(e);
    }
    try {
      return new HeapWalk(this, weaver.loadedClasses(), wanted, visitor);
    } catch (RuntimeException | Error e) {
      turn.release();
      throw e;
    }
  }
}
