package dev.catwalk.runtime.leak;

import dev.catwalk.runtime.heap.Root;
import dev.catwalk.runtime.text.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The references from a root to an object. The first hop is the root.
 *
 * @param origin what sort of root that is
 */
public record Chain(Root.Origin origin, List<Chain.Hop> hops) {
  /**
   * One reference, or all those inside a JDK collection.
   *
   * @param step such as {@code .owner}, {@code [3]} or {@code ["boss"]}
   * @param pattern the step without its index or key
   * @param target the name of the object that it leads to or, if that is not tracked, its class
   * @param targetClass that object's class
   */
  public record Hop(String step, String pattern, String target, String targetClass) {}

  public List<String> lines() {
    return lines(hop -> hop.step + " -> " + hop.target);
  }

  /** As it holds for every object of a group. */
  public List<String> patternLines() {
    return lines(hop -> hop.pattern + " -> " + hop.targetClass);
  }

  private List<String> lines(Function<Hop, String> text) {
    List<String> lines = new ArrayList<>();
    for (Hop hop : hops) {
      lines.add((lines.isEmpty() ? "" : "  ") + Escapes.oneLine(text.apply(hop)));
    }
    return lines;
  }
}
