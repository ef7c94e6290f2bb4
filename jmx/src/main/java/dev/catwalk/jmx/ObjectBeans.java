package dev.catwalk.jmx;

import dev.catwalk.runtime.Catwalk;
import dev.catwalk.runtime.leak.Leaks;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.query.ClassCounts;
import dev.catwalk.runtime.query.Format;
import dev.catwalk.runtime.query.ObjectFilter;
import dev.catwalk.runtime.query.ObjectLists;
import dev.catwalk.runtime.query.ObjectTrees;
import javax.management.MBeanParameterInfo;

/** The Objects MBean. */
final class ObjectBeans {
  private static final String OBJECT = "An index, a name or a path, such as Enemy_3.";

  private ObjectBeans() {}

  static Bean objects(Catwalk catwalk) {
    Registry registry = catwalk.registry;
    ObjectLists lists = catwalk.queries().objectLists;
    MBeanParameterInfo className = Bean.text("className", "Optional: a class, such as Enemy.");
    ObjectTrees trees = catwalk.queries().objectTrees;
    MBeanParameterInfo what =
        Bean.text("objectOrClass", "An object such as Enemy_3, or a class such as Enemy.");
    MBeanParameterInfo field = Bean.text("field", "A field, such as speed or position.x.");
    return new Bean("The tracked objects.")
        .attribute("LiveCount", long.class, "Objects not yet collected.", registry::liveCount)
        .attribute("CreatedCount", long.class, "Objects registered so far.", registry::created)
        .attribute("CollectedCount", long.class, "Objects collected so far.", registry::collected)
        .operation(
            "refs",
            String[].class,
            "Show the shortest chain of references that keeps an object alive.",
            given -> Bean.lines(catwalk.queries().leaks.refs(given.required(0), false).text()),
            Bean.text("object", "An index, a name or a path, such as Enemy_3."))
        .operation(
            "leaks",
            String[].class,
            "Group the destroyed objects that stay reachable by what holds them.",
            given ->
                Bean.lines(
                    catwalk.queries().leaks.leaks(given.optional(0), Leaks.GRACE, false).text()),
            className)
        .operation(
            "dumpAllObjects",
            String.class,
            "Write every object to a file, and show its path.",
            given -> lists.dumpAll(ObjectFilter.NONE, Format.TEXT).toString())
        .operation(
            "list",
            String[].class,
            "Count the objects by class. With a class, also list its objects.",
            given ->
                Bean.lines(
                    lists.list(
                        new ObjectFilter(given.optional(0), null, null, null, null),
                        ClassCounts.Order.BYTES,
                        Format.TEXT)),
            className)
        .operation(
            "tree",
            String.class,
            "Show what is inside what.",
            given -> trees.tree(given.optional(0), given.number(1, ObjectTrees.DEFAULT_DEPTH)),
            Bean.text("object", "Optional: where to start. " + OBJECT),
            Bean.number("depth", "How many levels. 0 means " + ObjectTrees.DEFAULT_DEPTH + "."))
        .operation(
            "classes",
            String[].class,
            "Show the tracked classes as a tree, with counts.",
            given -> Bean.lines(trees.classes()))
        .operation(
            "dump",
            String[].class,
            "Show an object's fields.",
            given -> Bean.lines(catwalk.queries().fieldReader.dump(given.required(0))),
            Bean.text("object", OBJECT))
        .operation(
            "get",
            String.class,
            "Show one field.",
            given -> catwalk.queries().fieldReader.get(given.required(0), given.required(1)),
            what,
            field)
        .operation(
            "getAll",
            String[].class,
            "Show a field of every instance.",
            given ->
                Bean.lines(
                    catwalk
                        .queries()
                        .fieldReader
                        .getAll(given.required(0), given.required(1), false)),
            Bean.text("className", "A tracked class, such as Enemy."),
            field)
        .operation(
            "set",
            String.class,
            "Write a field between frames.",
            given ->
                catwalk
                    .queries()
                    .fieldWriter
                    .set(given.required(0), given.required(1), given.required(2)),
            what,
            field,
            Bean.text("value", "For example: 2.5, True, \"some text\" or (X=1,Y=2)"))
        .operation(
            "forget",
            String.class,
            "Hide what is alive now from later lists.",
            given -> lists.forget())
        .operation("remember", String.class, "Undo forget.", given -> lists.remember())
        .operation("gc", String.class, "Collect garbage now.", given -> trees.collect());
  }
}
