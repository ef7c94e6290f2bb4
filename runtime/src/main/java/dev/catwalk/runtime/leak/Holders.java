package dev.catwalk.runtime.leak;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The chain that keeps one object alive.
 *
 * @param chain null if none was found
 * @param notes what the chain does not say, or why there is none
 */
public record Holders(@Nullable Chain chain, List<String> notes) {
  public String text() {
    List<String> lines = new ArrayList<>(chain == null ? List.of() : chain.lines());
    lines.addAll(notes);
    return String.join("\n", lines);
  }
}
