package dev.catwalk.runtime.trace;

import static java.util.Objects.requireNonNull;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.PerThread;
import dev.catwalk.runtime.log.Category;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.Snapshots;
import dev.catwalk.runtime.log.Stacks;
import dev.catwalk.runtime.log.Stash;
import dev.catwalk.runtime.log.Template;
import dev.catwalk.runtime.log.ThreadLog;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Logs the calls of one method that pass a rule's filters, in the rule's format. The outermost call
 * is tested, and its {@code super} calls share its verdict.
 */
final class FilteredLogger implements Probe {
  /** Bounds the lines that one long call can keep waiting. */
  private static final int MAX_HELD = 10_000;

  private final Shared rule;
  private final TraceOptions options;
  private final String className;
  private final MethodInfo method;
  private final CallText text;
  private final boolean decidesAtExit;
  private final Template withWatches;
  private volatile @Nullable Operands operands;

  /** What all the methods of a rule have in common. */
  record Shared(
      Log log,
      Category category,
      Verbosity level,
      Snapshots snapshots,
      TraceOptions options,
      ParameterNames names,
      PerThread<CallChain> chains) {}

  /**
   * With no filter and no value that could change during the call, nothing is kept from its entry.
   */
  private record Operands(
      List<BoundOperand> tested,
      List<BoundOperand> watched,
      List<BoundOperand> holes,
      boolean needsOnlyExit) {}

  FilteredLogger(Shared rule, String className, MethodInfo method, CallText text) {
    this.rule = rule;
    this.options = rule.options;
    this.className = className;
    this.method = method;
    this.text = text;
    this.decidesAtExit = options.decidesAtExit();
    List<String> parts = new ArrayList<>(List.of(""));
    for (Operand watched : options.watched()) {
      parts.addAll(List.of((parts.size() == 1 ? " " : ", ") + watched + " ", " -> "));
    }
    parts.add("");
    this.withWatches = new Template(parts);
  }

  @Override
  public boolean readsArguments() {
    return true;
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    if (operands().needsOnlyExit) {
      return true;
    }
    CallChain chain = rule.chains.get();
    CallChain.Link link = chain.next();
    link.outermost = !isSuperCallOf(chain.top, self);
    link.verdict = link.outermost ? verdictAtEntry(call, self) : chain.top.verdict;
    if (link.verdict == CallChain.Verdict.PENDING && chain.held.size() > MAX_HELD) {
      link.verdict = CallChain.Verdict.HIDDEN;
    }
    link.logger = this;
    link.call = call;
    call.attachment = self;
    if (link.verdict != CallChain.Verdict.HIDDEN) {
      logEntry(call, self, chain, link);
    }
    chain.top = link;
    return true;
  }

  @Override
  public void exit(Call call, @Nullable Object self) {
    if (operands().needsOnlyExit) {
      logFormat(call, self);
      return;
    }
    CallChain chain = rule.chains.get();
    CallChain.Link link = chain.popTo(call);
    if (link.verdict == CallChain.Verdict.HIDDEN) {
      return;
    }
    long now = System.nanoTime();
    rule.log.thread().depth = link.indent;
    if (link.verdict == CallChain.Verdict.PENDING && !link.outermost) {
      holdExit(call, self, chain, link, now);
      return;
    }
    if (now - call.time >= options.slowerNanos() || !link.outermost) {
      if (!link.outermost || passes(call, self, true)) {
        holdExit(call, self, chain, link, now);
        release(chain, link.firstHeld);
      }
    }
    chain.held.subList(link.firstHeld, chain.held.size()).clear();
    chain.stash.dropFrom(link.firstPiece);
  }

  private void logFormat(Call call, @Nullable Object self) {
    ThreadLog line = rule.log.thread();
    if (line.begin(rule.category, rule.level, System.nanoTime(), line.depth)) {
      line.template(requireNonNull(options.format()));
      List<BoundOperand> holes = operands().holes;
      for (int i = 0; i < holes.size(); i++) {
        holes.get(i).store(call, self, rule.snapshots, line);
      }
      line.commit(rule.category, rule.level);
    }
  }

  private boolean isSuperCallOf(CallChain.Link caller, @Nullable Object self) {
    FilteredLogger other = caller.logger;
    return self != null
        && other != null
        && requireNonNull(caller.call).attachment == self
        && other.method.name().equals(method.name())
        && !other.className.equals(className);
  }

  private CallChain.Verdict verdictAtEntry(Call call, @Nullable Object self) {
    Predicate<Object> object = options.object();
    if ((object != null && (self == null || !object.test(self))) || !passes(call, self, false)) {
      return CallChain.Verdict.HIDDEN;
    }
    return decidesAtExit ? CallChain.Verdict.PENDING : CallChain.Verdict.SHOWN;
  }

  /** Tests the terms on the result, or all the others. */
  private boolean passes(Call call, @Nullable Object self, boolean atExit) {
    List<BoundOperand> tested = operands().tested;
    for (int i = 0; i < tested.size(); i++) {
      BoundOperand operand = tested.get(i);
      if ((operand.source() == Operand.RETURN) == atExit
          && !operand.test(options.terms().get(i), call, self)) {
        return false;
      }
    }
    return true;
  }

  /**
   * The stash gets a piece for each watched value, and then one for each argument of the format.
   */
  private void logEntry(Call call, @Nullable Object self, CallChain chain, CallChain.Link link) {
    ThreadLog thread = rule.log.thread();
    Stash stash = chain.stash;
    link.indent = thread.depth;
    link.firstPiece = stash.pieces();
    link.firstHeld = chain.held.size();
    for (BoundOperand watched : operands().watched) {
      stash.startPiece();
      watched.store(call, self, rule.snapshots, stash);
    }
    for (BoundOperand hole : operands().holes) {
      if (hole.isArgument()) {
        stash.startPiece();
        hole.store(call, self, rule.snapshots, stash);
      }
    }
    call.time = System.nanoTime();
    if (options.format() == null) {
      int line = stash.startPiece();
      text.storeEntry(call, self, stash);
      chain.held.add(new CallChain.Held(line, call.time, link.indent, link.outermost));
      thread.depth++;
      if (link.verdict == CallChain.Verdict.SHOWN) {
        release(chain, link.firstHeld);
      }
    }
  }

  private void holdExit(
      Call call, @Nullable Object self, CallChain chain, CallChain.Link link, long now) {
    Stash stash = chain.stash;
    Template format = options.format();
    List<BoundOperand> watched = operands().watched;
    int line = stash.startPiece();
    stash.template(withWatches);
    if (format == null) {
      text.storeExit(call, self, now - call.time, stash);
    } else {
      stash.template(format);
      int piece = link.firstPiece + watched.size();
      for (BoundOperand hole : operands().holes) {
        if (hole.isArgument()) {
          stash.copyPiece(piece++, stash);
        } else {
          hole.store(call, self, rule.snapshots, stash);
        }
      }
    }
    for (int i = 0; i < watched.size(); i++) {
      stash.copyPiece(link.firstPiece + i, stash);
      watched.get(i).store(call, self, rule.snapshots, stash);
    }
    chain.held.add(new CallChain.Held(line, now, link.indent, format != null && link.outermost));
  }

  /** Moves the held lines from the given one on into the log. */
  private void release(CallChain chain, int first) {
    ThreadLog line = rule.log.thread();
    List<CallChain.Held> lines = chain.held.subList(first, chain.held.size());
    for (CallChain.Held held : lines) {
      if (line.begin(rule.category, rule.level, held.time(), held.indent())) {
        chain.stash.copyPiece(held.piece(), line);
        if (options.stack() && held.takesStack()) {
          line.moreLines(Stacks.here());
        }
        line.commit(rule.category, rule.level);
      }
    }
    lines.clear();
  }

  /** Bound at the first call, by when the base method's parameter names are known too. */
  private Operands operands() {
    Operands bound = operands;
    if (bound == null) {
      List<BoundOperand> holes = bind(options.holes());
      boolean needsOnlyExit =
          options.format() != null
              && !options.filtersOrAdds()
              && holes.stream().allMatch(hole -> hole.keepsUntilExit(method));
      bound = new Operands(bind(options.tested()), bind(options.watched()), holes, needsOnlyExit);
      operands = bound;
    }
    return bound;
  }

  private List<BoundOperand> bind(List<Operand> unbound) {
    Map<String, Integer> positions = rule.names.of(method);
    return unbound.stream().map(o -> new BoundOperand(o, o.bind(positions), text)).toList();
  }
}
