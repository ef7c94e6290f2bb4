package dev.catwalk.jmx;

import dev.catwalk.runtime.Catwalk;
import dev.catwalk.runtime.leak.Leaks;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.query.ClassCounts;
import dev.catwalk.runtime.query.Format;
import dev.catwalk.runtime.query.ObjectFilter;
import dev.catwalk.runtime.query.ObjectLists;
import javax.management.MBeanParameterInfo;

/** The Objects MBean. */
final class ObjectBeans {
  private ObjectBeans() {}

  static Bean objects(Catwalk catwalk) {
    Registry registry = catwalk.registry;
    ObjectLists lists = catwalk.objectLists;
    MBeanParameterInfo className = Bean.text("className", "Optional: a class, such as Enemy.");
    return new Bean("The tracked objects.")
        .attribute("LiveCount", long.class, "Objects not yet collected.", registry::liveCount)
        .attribute("CreatedCount", long.class, "Objects registered so far.", registry::created)
        .attribute("CollectedCount", long.class, "Objects collected so far.", registry::collected)
        .operation(
            "refs",
            String[].class,
            "Show the shortest chain of references that keeps an object alive.",
            given -> Bean.lines(catwalk.leaks.refs(given.required(0), false).text()),
            Bean.text("object", "An index, a name or a path, such as Enemy_3."))
        .operation(
            "leaks",
            String[].class,
            "Group the destroyed objects that stay reachable by what holds them.",
            given -> Bean.lines(catwalk.leaks.leaks(given.optional(0), Leaks.GRACE, false).text()),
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
            className);
  }
}
