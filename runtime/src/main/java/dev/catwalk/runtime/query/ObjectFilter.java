package dev.catwalk.runtime.query;

import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.Flags;
import dev.catwalk.runtime.probe.ClassPattern;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.text.Glob;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which objects a list shows. Null means any.
 *
 * @param className a CLASS
 * @param outer the OBJECT that is their outer
 * @param inside an OBJECT anywhere in their outer chain
 * @param name a name or a glob
 * @param flags flags that all must be set, or with {@code !} unset
 */
public record ObjectFilter(
    @Nullable String className,
    @Nullable String outer,
    @Nullable String inside,
    @Nullable String name,
    @Nullable String flags) {
  public static final ObjectFilter NONE = new ObjectFilter(null, null, null, null, null);

  public static ObjectFilter of(Arguments arguments) {
    return new ObjectFilter(
        arguments.option("class"),
        arguments.option("outer"),
        arguments.option("inside"),
        arguments.option("name"),
        arguments.option("flags"));
  }

  boolean selectsAll() {
    return className == null && outer == null && inside == null && name == null && flags == null;
  }

  /** The indexes that pass, in order. */
  public IntStream select(Census census, Weaver weaver) {
    IntStream indexes = census.indexes();
    if (className != null) {
      Predicate<Class<?>> covered = classTest(className, weaver);
      indexes = indexes.filter(index -> covered.test(census.entry(index).type().type()));
    }
    if (outer != null) {
      int outerIndex = census.resolve(outer);
      indexes = indexes.filter(index -> census.outer(index) == outerIndex);
    }
    if (inside != null) {
      indexes = indexes.filter(new OuterTree(census).inside(census.resolve(inside))::get);
    }
    if (name != null) {
      Glob glob = new Glob(name);
      indexes = indexes.filter(index -> glob.matches(census.name(index)));
    }
    for (String word : flags == null ? new String[0] : flags.split("[,+|]", -1)) {
      if (!word.isBlank()) {
        int mask = Flags.parse(word.replace("!", "").strip()).mask();
        boolean unset = word.contains("!");
        indexes = indexes.filter(index -> ((census.flags(index) & mask) == 0) == unset);
      }
    }
    return indexes;
  }

  /** Refuses a name that no loaded class has. The test remembers its answers. */
  public static Predicate<Class<?>> classTest(String className, Weaver weaver) {
    ClassPattern pattern = new ClassPattern(className);
    pattern.require(weaver.loadedClasses());
    Map<Class<?>, Boolean> answers = new HashMap<>();
    return type -> answers.computeIfAbsent(type, pattern::covers);
  }
}
