package dev.catwalk.jmx;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.lifecycle.LifeQueries;
import dev.catwalk.runtime.lifecycle.Lifecycle;
import dev.catwalk.runtime.lifecycle.TickStats;
import java.util.Map;

/** The Lifecycle MBean. */
final class LifecycleBeans {
  private LifecycleBeans() {}

  static Bean lifecycle(Lifecycle lifecycle, LifeQueries queries, TickStats ticks) {
    NotifyingBean bean =
        new NotifyingBean(
            "The phases of the tracked objects, and faults in their order.",
            "catwalk.violation",
            "A class has shown a new kind of fault.");
    lifecycle.violations.onNew(bean::send);
    Map<Phase, String> names =
        Map.of(
            Phase.INIT,
            "Init",
            Phase.BEGIN_PLAY,
            "BeginPlay",
            Phase.TICK,
            "Tick",
            Phase.END_PLAY,
            "EndPlay",
            Phase.DESTROY,
            "Destroy");
    for (Phase phase : Phase.values()) {
      bean.attribute(
          names.get(phase) + "Count",
          long.class,
          "How often this phase has run.",
          () -> lifecycle.count(phase));
    }
    return bean.attribute("Violations", long.class, "Faults so far.", lifecycle.violations::count)
        .operation(
            "check",
            String[].class,
            "List the faults so far, each with its first stack.",
            given -> Bean.lines(lifecycle.violations.describe()))
        .operation(
            "order",
            String[].class,
            "Show recent lifecycle calls as they nested.",
            given -> Bean.lines(queries.order(given.optional(0), given.optional(1), false)),
            Bean.text("className", "Optional: only calls on this class, with what they call."),
            Bean.text("inside", "Optional: only calls on this object and those inside it."))
        .operation(
            "history",
            String[].class,
            "Show one object's history.",
            given -> Bean.lines(queries.history(given.required(0))),
            Bean.text("object", "An index, a name or a path, such as Enemy_3."))
        .operation(
            "ticks",
            String[].class,
            "Show the number and cost of ticks by class.",
            given -> Bean.lines(ticks.describe()));
  }
}
