package dev.catwalk.runtime.rule;

import dev.catwalk.runtime.probe.ClassPattern;
import dev.catwalk.runtime.probe.MethodPattern;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.text.Typos;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Checks a rule's target against the loaded classes, and says what the rule has woven. */
public final class Matches {
  private static final int MAX_LISTED = 20;

  private Matches() {}

  /**
   * Refuses an ambiguous class, and a method that no class can still bring.
   *
   * @return the loaded classes that the pattern names
   */
  public static List<Class<?>> check(MethodPattern pattern, Weaver weaver) {
    List<Class<?>> loaded = weaver.loadedClasses();
    List<Class<?>> named = pattern.owner().named(loaded);
    if (pattern.owner().isExact() && pattern.followsInheritance() && !named.isEmpty()) {
      checkMethod(pattern.method().pattern(), named, loaded);
    }
    return named;
  }

  /** A subclass that is loaded later may bring a new method, so only a near miss is refused. */
  public static void checkMethod(String method, List<Class<?>> named, List<Class<?>> loaded) {
    Set<String> known = new TreeSet<>();
    boolean open = false;
    try {
      for (Class<?> owner : named) {
        open |= !Modifier.isFinal(owner.getModifiers());
        for (Class<?> type : loaded) {
          if (owner.isAssignableFrom(type) || type.isAssignableFrom(owner)) {
            for (Method declared : type.getDeclaredMethods()) {
              known.add(declared.getName());
            }
            if (known.contains(method)) {
              return;
            }
          }
        }
      }
    } catch (LinkageError missingType) {
      // Reflection cannot list this class's methods, but the weaver can still find them.
      return;
    }
    String hint = Typos.hint(method, known);
    if (!open || !hint.isEmpty()) {
      throw new IllegalArgumentException(
          named.get(0).getName() + " has no method '" + method + "'." + hint);
    }
  }

  public static String describe(Weaving weaving, ClassPattern target, Weaver weaver) {
    List<String> methods = weaving.methods();
    String summary =
        methods.isEmpty()
            ? nothingYet(target, weaver)
            : "Wove " + Plural.of(methods.size(), "method") + ".";
    return summary + listed("", methods) + listed("Failed: ", weaving.failures());
  }

  public static String nothingYet(ClassPattern target, Weaver weaver) {
    List<Class<?>> loaded = weaver.loadedClasses();
    boolean present = loaded.stream().anyMatch(type -> target.names(type.getName()));
    return "Matched nothing yet. "
        + (present ? "No method fits." : target.explainAbsence(loaded))
        + " The rule waits for classes that load later.";
  }

  /** One indented line an item, each starting with a line break. */
  public static String listed(String prefix, List<String> items) {
    StringBuilder text = new StringBuilder();
    for (String item : items.subList(0, Math.min(items.size(), MAX_LISTED))) {
      text.append("\n  ").append(prefix).append(Escapes.oneLine(item));
    }
    if (items.size() > MAX_LISTED) {
      text.append("\n  ... and ").append(items.size() - MAX_LISTED);
      text.append(" more. To see them, give `classes` and `members` the same pattern.");
    }
    return text.toString();
  }
}
