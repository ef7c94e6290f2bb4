package dev.catwalk.runtime.leak;

import dev.catwalk.runtime.text.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Leaked objects whose chains differ only in indexes and keys.
 *
 * @param classes how many there are of each class
 * @param held further leaked objects that these hold, by class
 * @param example the chain to one of them
 */
public record LeakGroup(Map<String, Integer> classes, Map<String, Integer> held, Chain example) {
  /** With those that they hold. */
  public int size() {
    return sum(classes) + sum(held);
  }

  public List<String> lines() {
    List<String> lines = new ArrayList<>(List.of(counts(classes)));
    example.patternLines().forEach(line -> lines.add("  " + line));
    if (!held.isEmpty()) {
      lines.add("  holding " + counts(held));
    }
    Chain.Hop last = example.hops().get(example.hops().size() - 1);
    lines.add("  such as " + Escapes.oneLine(last.target()));
    return lines;
  }

  private static int sum(Map<String, Integer> counts) {
    return counts.values().stream().mapToInt(Integer::intValue).sum();
  }

  private static String counts(Map<String, Integer> counts) {
    return counts.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .map(count -> Escapes.oneLine(count.getKey()) + " x" + count.getValue())
        .collect(Collectors.joining(", "));
  }
}
