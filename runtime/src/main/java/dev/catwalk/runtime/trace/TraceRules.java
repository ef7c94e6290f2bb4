package dev.catwalk.runtime.trace;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerThread;
import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.log.Levels;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.Snapshots;
import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.member.Members;
import dev.catwalk.runtime.object.ObjectSelector;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.MethodPattern;
import dev.catwalk.runtime.probe.MethodPlan;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.rule.Matches;
import dev.catwalk.runtime.rule.Rule;
import dev.catwalk.runtime.rule.RuleKind;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Makes {@code trace} rules. */
public final class TraceRules implements RuleKind {
  private final Weaver weaver;
  private final Cells cells;
  private final Log log;
  private final Snapshots snapshots;
  private final Members members;
  private final ClassFiles classFiles;
  private final ObjectSelector objects;

  public TraceRules(
      Weaver weaver,
      Cells cells,
      Log log,
      Snapshots snapshots,
      Members members,
      ClassFiles classFiles,
      ObjectSelector objects) {
    this.weaver = weaver;
    this.cells = cells;
    this.log = log;
    this.snapshots = snapshots;
    this.members = members;
    this.classFiles = classFiles;
    this.objects = objects;
  }

  @Override
  public Usage usage() {
    return new Usage(
        "trace",
        "CLASS#METHOD [category=NAME] [verbosity=LEVEL] [ceiling=LEVEL] [format=TEXT]"
            + " [this=OBJECT] [if=COND] [watch=MEMBER] [slower=MS] [stack]",
        "Log the calls of methods, with arguments, result and duration.",
        "trace Enemy#decide* category=LogAI verbosity=Verbose",
        "trace Char#damage this=Slime_0 if=\"dmg>10\" watch=HP",
        "trace Char#damage format=\"{this} took {0}, has {this.HP}: {return}\"",
        "trace Level#tick slower=5 stack");
  }

  @Override
  public Supplier<Rule> prepare(Arguments arguments) {
    MethodPattern pattern = MethodPattern.parse(arguments.value(0));
    Verbosity level = levelOf(arguments.option("verbosity", "Log"));
    Verbosity ceiling = Levels.parse(arguments.option("ceiling", "All"));
    String category = categoryName(arguments.option("category", "LogTrace"));
    TraceOptions options = TraceOptions.parse(arguments, members, objects::select);
    ParameterNames names = new ParameterNames();
    Matches.check(pattern, weaver);
    if (!options.operands().isEmpty()) {
      new OperandCheck(pattern, weaver.loadedClasses(), classFiles, members).check(options, names);
    }
    return () -> {
      FilteredLogger.Shared shared =
          new FilteredLogger.Shared(
              log,
              log.categories().named(category),
              level,
              snapshots,
              options,
              names,
              new PerThread<>(cells, CallChain::new));
      MethodPlan plan = new MethodPlan(pattern, cells, (type, m) -> probe(shared, type.name(), m));
      return new TraceRule(plan, pattern, shared, ceiling, weaver);
    };
  }

  private Probe probe(FilteredLogger.Shared rule, String className, MethodInfo method) {
    CallText text = new CallText(className, method, snapshots);
    if (rule.options().isPlain()) {
      return new CallLogger(log, rule.category(), rule.level(), text);
    }
    rule.names().learn(method);
    return new FilteredLogger(rule, className, method, text);
  }

  private static Verbosity levelOf(String text) {
    Verbosity level = Levels.parse(text);
    if (Verbosity.FATAL.compareTo(level) >= 0) {
      throw new IllegalArgumentException(
          "A woven line cannot be " + level + ". Choose a level from Error to VeryVerbose.");
    }
    return level;
  }

  private static String categoryName(String name) {
    boolean isWord =
        List.of("global", "list", "tail", "reset").contains(name.toLowerCase(Locale.ROOT));
    for (int i = 0; i < name.length(); i++) {
      isWord |= !Character.isLetterOrDigit(name.charAt(i)) && "_.-".indexOf(name.charAt(i)) < 0;
    }
    if (isWord) {
      throw new IllegalArgumentException(
          "'" + name + "' cannot name a category. Use letters and digits, such as LogAI.");
    }
    return name;
  }
}
