package dev.catwalk.runtime.query;

import dev.catwalk.api.ObjectFlag;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.TrackedClass;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Plural;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Draws the outer tree. Many siblings of one class fold into one line, and so do their children.
 */
final class TreeText {
  private static final int MAX_UNFOLDED = 3;
  private static final int MAX_LINES = 1000;

  private final Census census;
  private final OuterTree tree;
  private final int maxDepth;
  private final BitSet drawn = new BitSet();
  private final List<String> lines = new ArrayList<>();
  private int hidden;

  TreeText(Census census, int maxDepth) {
    this.census = census;
    this.tree = new OuterTree(census);
    this.maxDepth = maxDepth;
  }

  String below(int index) {
    drawn.set(index);
    draw(new int[] {index}, 0, false);
    hidden = (int) tree.inside(index).stream().filter(inner -> !drawn.get(inner)).count();
    return text();
  }

  /** Starts from the objects without an outer, and from one member of each cycle. */
  String whole() {
    BitSet roots = new BitSet();
    census.indexes().filter(index -> census.outer(index) == Census.NO_OUTER).forEach(roots::set);
    roots.or(new OuterChains(census).cycleStarts());
    drawSiblings(roots.stream(), 0, false);
    hidden = (int) census.indexes().filter(index -> !drawn.get(index)).count();
    return text();
  }

  private void drawSiblings(IntStream siblings, int depth, boolean underFold) {
    Map<TrackedClass, IntStream.Builder> byClass = new LinkedHashMap<>();
    siblings
        .filter(index -> !drawn.get(index))
        .forEach(
            i ->
                byClass
                    .computeIfAbsent(census.entry(i).type(), type -> IntStream.builder())
                    .add(i));
    for (IntStream.Builder like : byClass.values()) {
      int[] group = like.build().toArray();
      if (group.length > MAX_UNFOLDED || underFold) {
        draw(group, depth, true);
      } else {
        Arrays.stream(group).forEach(index -> draw(new int[] {index}, depth, false));
      }
    }
  }

  private void draw(int[] group, int depth, boolean folded) {
    if (lines.size() == MAX_LINES) {
      return;
    }
    Arrays.stream(group).forEach(drawn::set);
    lines.add("  ".repeat(depth) + Escapes.oneLine(label(group, folded)));
    if (depth < maxDepth) {
      drawSiblings(Arrays.stream(group).flatMap(tree::children), depth + 1, folded);
    }
  }

  private String label(int[] group, boolean folded) {
    TrackedObject first = census.entry(group[0]);
    String className = first.type().simpleName();
    long destroyed =
        Arrays.stream(group)
            .filter(i -> (census.flags(i) & ObjectFlag.BEGIN_DESTROYED.mask()) != 0)
            .count();
    if (folded) {
      return className
          + " x"
          + group.length
          + (destroyed == 0 ? "" : " (" + destroyed + " destroyed)");
    }
    return first.name()
        + (first.name().startsWith(className + "_") ? "" : " <" + className + ">")
        + (destroyed == 0 ? "" : " (destroyed)");
  }

  private String text() {
    if (hidden > 0) {
      lines.add(
          Plural.of(hidden, "object") + " not shown. Name an OBJECT further in, or raise depth=.");
    }
    lines.addAll(census.gaps());
    return lines.isEmpty() ? "No objects. Try: track CLASS" : String.join("\n", lines);
  }
}
