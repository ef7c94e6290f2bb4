package dev.catwalk.runtime.frame;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.probe.MethodPattern;
import dev.catwalk.runtime.probe.MethodPlan;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import dev.catwalk.runtime.rule.Matches;
import dev.catwalk.runtime.rule.Rule;
import dev.catwalk.runtime.rule.RuleKind;
import java.util.function.Supplier;

/** Makes {@code sync} rules. */
public final class SyncRules implements RuleKind {
  private final Weaver weaver;
  private final Cells cells;
  private final SyncPoint point;

  public SyncRules(Weaver weaver, Cells cells, GameThread gameThread) {
    this.weaver = weaver;
    this.cells = cells;
    this.point = gameThread.syncPoint;
  }

  @Override
  public Usage usage() {
    return new Usage(
        "sync",
        "CLASS#METHOD",
        "Write fields only while no thread is inside this method. For a game whose logic has a thread of its own.",
        "sync Simulation#step");
  }

  @Override
  public Supplier<Rule> prepare(Arguments arguments) {
    MethodPattern pattern = MethodPattern.parse(arguments.value(0));
    Matches.check(pattern, weaver);
    return () -> {
      Weaving weaving = weaver.weave(new MethodPlan(pattern, cells, (type, method) -> point));
      Runnable remove = point.add(pattern);
      return new Rule() {
        @Override
        public String describe() {
          return Matches.describe(weaving, pattern.owner(), weaver);
        }

        @Override
        public void close() {
          remove.run();
          weaving.close();
        }
      };
    };
  }
}
