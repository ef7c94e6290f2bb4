package dev.catwalk.runtime.trace;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.log.Category;
import dev.catwalk.runtime.probe.MethodPattern;
import dev.catwalk.runtime.probe.WeavePlan;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import dev.catwalk.runtime.rule.Matches;
import dev.catwalk.runtime.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code trace} rule in force. Its gate follows its category's level. */
final class TraceRule implements Rule {
  private final List<Runnable> undo = new ArrayList<>();
  private final MethodPattern pattern;
  private final Category category;
  private final Verbosity level;
  private final Weaver weaver;
  private final @Nullable Weaving weaving;

  TraceRule(
      WeavePlan plan,
      MethodPattern pattern,
      FilteredLogger.Shared shared,
      Verbosity ceiling,
      Weaver weaver) {
    this.pattern = pattern;
    this.category = shared.category();
    this.level = shared.level();
    this.weaver = weaver;
    Weaving woven =
        ceiling.admits(level) && category.ceiling().admits(level) ? weaver.weave(plan) : null;
    weaving = woven;
    undo.add(shared.log().categories().limit(category, ceiling));
    if (woven != null) {
      undo.add(category.follow(() -> woven.setOpen(category.admits(level))));
      undo.add(woven::close);
    }
  }

  @Override
  public String describe() {
    if (weaving == null) {
      return "Not woven: " + level + " is above the ceiling of " + category.name() + ".";
    }
    String closed =
        "\n" + category.name() + " is at " + category.level() + ". To see these lines: ";
    return Matches.describe(weaving, pattern.owner(), weaver)
        + (category.admits(level) ? "" : closed + "log " + category.name() + " " + level);
  }

  @Override
  public void close() {
    undo.forEach(Runnable::run);
  }
}
