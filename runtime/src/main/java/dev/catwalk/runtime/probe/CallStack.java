package dev.catwalk.runtime.probe;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Workers;
import java.util.Arrays;

/** The woven calls that are running on one thread. */
final class CallStack {
  /** Set while Catwalk's own code runs, so that the game code which it calls is not probed. */
  boolean busy;

  private final Cells cells;
  private Call[] calls = new Call[0];
  private int depth;

  CallStack(Cells cells) {
    this.cells = cells;
    this.busy = Workers.isOurs(Thread.currentThread());
  }

  /** The record for the next call. It is not on the stack until {@link #push}. */
  Call next() {
    if (depth == calls.length) {
      Call[] longer = Arrays.copyOf(calls, Math.max(2, depth * 2));
      for (int i = depth; i < longer.length; i++) {
        longer[i] = new Call(this, i, cells);
      }
      calls = longer;
    }
    Call call = calls[depth];
    call.clear();
    return call;
  }

  void push() {
    depth++;
  }

  boolean holds(Call call) {
    return call.depth < depth;
  }

  /** Also drops deeper calls, whose exits a stack overflow may have cut short. */
  void pop(Call call) {
    while (depth > call.depth) {
      calls[--depth].clear();
    }
  }
}
