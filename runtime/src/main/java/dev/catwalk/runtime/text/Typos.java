package dev.catwalk.runtime.text;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that was probably meant. */
public final class Typos {
  private static final int MAX_LISTED = 12;

  private Typos() {}

  /** For example: "Unknown level 'Verbos'. Did you mean Verbose?" */
  public static IllegalArgumentException unknown(
      String kind, String typed, Collection<String> known) {
    String hint = hint(typed, known);
    if (hint.isEmpty() && !known.isEmpty() && known.size() <= MAX_LISTED) {
      hint = " Choose from: " + String.join(", ", known) + ".";
    }
    return new IllegalArgumentException("Unknown " + kind + " '" + typed + "'." + hint);
  }

  /** A question to append to a sentence, or nothing if no name is near. */
  public static String hint(String typed, Collection<String> known) {
    String nearest = nearest(typed, known);
    return nearest == null ? "" : " Did you mean " + nearest + "?";
  }

  public static @Nullable String nearest(String typed, Collection<String> known) {
    String lower = typed.toLowerCase(Locale.ROOT);
    String best = null;
    int limit = Math.min(3, Math.max(1, (typed.length() + 1) / 3));
    for (String name : known) {
      if (Math.abs(name.length() - typed.length()) <= limit) {
        int distance = distance(lower, name.toLowerCase(Locale.ROOT));
        if (distance <= limit) {
          best = name;
          limit = distance - 1;
        }
      }
    }
    return best;
  }

  /** Edit distance, in which swapping two neighbours is one edit. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2)) {
          if (a.charAt(i - 2) == b.charAt(j - 1)) {
            cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
          }
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
