package dev.catwalk.runtime.query;

import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import java.util.List;

/** The {@code obj} commands that list objects. */
public final class ObjectCommands {
  private static final String FILTERS =
      "[class=CLASS] [outer=OBJECT] [inside=OBJECT] [name=GLOB] [flags=RF_A,!RF_B]";

  private ObjectCommands() {}

  public static List<Command> of(ObjectLists lists, ObjectTrees trees) {
    return List.of(
        new Command(
            new Usage(
                "obj list",
                FILTERS + " [-alphasort] [-countsort] [-csv] [-json]",
                "Count the tracked objects by class. With a filter, also list them.",
                "obj list -countsort",
                "obj list class=Enemy inside=Level_0"),
            arguments ->
                lists.list(ObjectFilter.of(arguments), order(arguments), Format.of(arguments))),
        new Command(
            new Usage("obj list forget", "", "Hide what is alive now from later lists."),
            arguments -> lists.forget()),
        new Command(
            new Usage("obj list remember", "", "Undo `obj list forget`."),
            arguments -> lists.remember()),
        new Command(
            new Usage(
                "obj dumpall",
                FILTERS + " [-csv] [-json]",
                "Write every object to a file, and answer with its path.",
                "obj dumpall -csv"),
            arguments ->
                lists.dumpAll(ObjectFilter.of(arguments), Format.of(arguments)).toString()),
        new Command(
            new Usage(
                "obj tree",
                "[OBJECT] [depth=N]",
                "Show what is inside what, with like siblings folded.",
                "obj tree",
                "obj tree Level_0 depth=1"),
            arguments ->
                trees.tree(
                    arguments.optionalValue(0),
                    arguments.option(
                        "depth", ObjectTrees.DEFAULT_DEPTH, 0, ObjectTrees.MAX_DEPTH))),
        new Command(
            new Usage("obj classes", "", "Show the tracked classes as a tree, with counts."),
            arguments -> trees.classes()),
        new Command(
            new Usage("obj gc", "", "Collect garbage now. The game pauses meanwhile."),
            arguments -> trees.collect()));
  }

  private static ClassCounts.Order order(Arguments arguments) {
    if (arguments.has("-alphasort") && arguments.has("-countsort")) {
      throw new IllegalArgumentException("Give -alphasort or -countsort, not both.");
    }
    return arguments.has("-alphasort")
        ? ClassCounts.Order.NAME
        : arguments.has("-countsort") ? ClassCounts.Order.COUNT : ClassCounts.Order.BYTES;
  }
}
