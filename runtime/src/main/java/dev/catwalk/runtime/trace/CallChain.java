package dev.catwalk.runtime.trace;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.log.Stash;
import dev.catwalk.runtime.probe.Call;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's running calls of one filtered rule, and the lines that wait for their verdict. */
final class CallChain {
  /** Whether a call is logged. */
  enum Verdict {
    SHOWN,
    HIDDEN,
    PENDING
  }

  /** Reused for each call at its depth. */
  static final class Link {
    final @Nullable Link caller;
    @Nullable Link callee;
    @Nullable FilteredLogger logger;
    Verdict verdict = Verdict.HIDDEN;
    boolean outermost;
    int firstPiece;
    int firstHeld;
    int indent;

    /** The running call whose attachment is the object. A call lets go of it when it ends. */
    @Nullable Call call;

    Link(@Nullable Link caller) {
      this.caller = caller;
    }
  }

  /** A line in the stash. It is noted only once it is whole, as the stack may overflow before. */
  record Held(int piece, long time, int indent, boolean takesStack) {}

  final Stash stash = new Stash();
  final List<Held> held = new ArrayList<>();
  Link top = new Link(null);

  /** The link for a call at the next depth. It is not on the chain until it is made the top. */
  Link next() {
    if (top.callee == null) {
      top.callee = new Link(top);
    }
    return top.callee;
  }

  /** Also drops deeper links, whose exits a stack overflow may have cut short. */
  Link popTo(Call call) {
    Link link = top;
    while (link.call != call) {
      link = requireNonNull(link.caller);
    }
    top = requireNonNull(link.caller);
    return link;
  }
}
