package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.object.TrackedObject;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/** The last lifecycle calls of all threads. Each is written as it returns. */
final class CallRing {
  private static final int SIZE = 1 << 15;

  /**
   * A stamp that says which call the slot holds, then start, end, frame, and method with thread.
   */
  private static final int WORDS = 5;

  private final AtomicLongArray words = new AtomicLongArray(SIZE * WORDS);
  private final TrackedObject[] objects = new TrackedObject[SIZE];
  private final AtomicLong count = new AtomicLong();

  /** A woven method. Its number stands for it in the ring. */
  record Source(Phase phase, String label) {}

  void add(TrackedObject object, int method, int thread, long frame, long start, long end) {
    long number = count.getAndIncrement();
    int slot = (int) number & (SIZE - 1);
    int at = slot * WORDS;
    words.setPlain(at, 0);
    VarHandle.storeStoreFence();
    words.setPlain(at + 1, start);
    words.setPlain(at + 2, end);
    words.setPlain(at + 3, frame);
    words.setPlain(at + 4, (long) method << 32 | thread);
    objects[slot] = object;
    words.setRelease(at, number + 1);
  }

  /** In the order in which they started, a caller before what it calls. */
  List<LifeCall> calls(List<Source> sources, ThreadNames threads) {
    List<LifeCall> calls = new ArrayList<>();
    long end = count.get();
    for (long number = end - 1; number >= Math.max(0, end - SIZE); number--) {
      int slot = (int) number & (SIZE - 1);
      int at = slot * WORDS;
      if (words.get(at) == number + 1) {
        long start = words.get(at + 1);
        long finish = words.get(at + 2);
        long frame = words.get(at + 3);
        long ids = words.get(at + 4);
        TrackedObject object = objects[slot];
        VarHandle.acquireFence();
        if (words.get(at) == number + 1) {
          Source source = sources.get((int) (ids >>> 32));
          calls.add(
              new LifeCall(
                  object,
                  source.phase,
                  source.label,
                  threads.name((int) ids),
                  frame,
                  start,
                  finish));
        }
      }
    }
    calls.sort(Comparator.comparingLong(LifeCall::startNanos));
    return calls;
  }
}
