package dev.catwalk.runtime.leak;

import dev.catwalk.runtime.text.Plural;
import java.util.List;
import java.util.StringJoiner;

/**
 * The answer to {@code obj leaks}.
 *
 * @param leaked destroyed objects that were still reachable after the grace period
 * @param groups the largest groups, largest first
 * @param groupCount how many groups there are in all
 * @param undecided destroyed objects that only a full collection could tell from garbage
 * @param tooOld objects that are older than their rule, which has no {@code destroyed=}
 * @param gaps why this may not be the whole truth
 */
public record LeakReport(
    int leaked,
    List<LeakGroup> groups,
    int groupCount,
    int undecided,
    int tooOld,
    List<String> gaps) {

  public String text() {
    StringJoiner text = new StringJoiner("\n");
    if (leaked > 0) {
      text.add(Plural.of(leaked, "leaked object") + " in " + Plural.of(groupCount, "group") + ".");
    } else {
      text.add(gaps.isEmpty() && undecided + tooOld == 0 ? "No leaks." : "No leaks found.");
    }
    groups.forEach(group -> text.add("\n" + String.join("\n", group.lines())));
    if (groupCount > groups.size()) {
      text.add("\nLeft out: " + Plural.of(groupCount - groups.size(), "smaller group") + ".");
    }
    if (undecided > 0) {
      text.add(
          "Undecided: "
              + Plural.of(undecided, "destroyed object")
              + ", either garbage or held by a local variable or native code."
              + " `obj leaks -gc` tells which, with a full collection that stops the game.");
    }
    if (tooOld > 0) {
      text.add(
          "Too old to judge: "
              + Plural.of(tooOld, "object")
              + ", made before the rule. Give the rule a destroyed=COND.");
    }
    gaps.forEach(text::add);
    return text.toString();
  }
}
