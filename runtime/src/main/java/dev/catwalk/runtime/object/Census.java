package dev.catwalk.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Typos;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tracked objects at one moment, by index. It keeps none of them alive. */
public final class Census {
  public static final int NO_OUTER = -1;

  /** From here down, a key stands for the name of an absent outer. */
  private static final int FIRST_ABSENT = -2;

  private final @Nullable TrackedObject[] entries;
  private final int[] flags;
  private final int[] outers;
  private final List<String> absentOuters = new ArrayList<>();
  private final Map<String, Integer> absentKeys = new HashMap<>();
  private final List<String> gaps;

  /** The outers are those that were read, or {@link #NO_OUTER}. */
  Census(@Nullable TrackedObject[] entries, int[] flags, int[] outers, List<String> gaps) {
    this.entries = entries;
    this.flags = flags;
    this.outers = outers;
    this.gaps = gaps;
  }

  /** For an entry whose outer is not the one that the survey has read, or has gone since. */
  void link(TrackedObject entry) {
    Object outer = entry.outer();
    if (outer instanceof TrackedObject tracked && has(tracked)) {
      outers[entry.index()] = tracked.index();
    } else if (outer == null) {
      outers[entry.index()] = NO_OUTER;
    } else {
      String name = outer instanceof TrackedObject gone ? gone.name() : (String) outer;
      if (absentKeys.putIfAbsent(name, FIRST_ABSENT - absentOuters.size()) == null) {
        absentOuters.add(name);
      }
      outers[entry.index()] = requireNonNull(absentKeys.get(name));
    }
  }

  /** As {@link #indexes}, without the cost of a stream. */
  public int[] all() {
    int[] all = new int[entries.length];
    int count = 0;
    for (int index = 0; index < entries.length; index++) {
      all[count] = index;
      count += entries[index] == null ? 0 : 1;
    }
    return count == all.length ? all : Arrays.copyOf(all, count);
  }

  /** In order. */
  public IntStream indexes() {
    return IntStream.range(0, entries.length).filter(index -> entries[index] != null);
  }

  /** Every index is below this. */
  public int limit() {
    return entries.length;
  }

  public boolean has(int index) {
    return index >= 0 && index < entries.length && entries[index] != null;
  }

  public boolean has(TrackedObject entry) {
    return has(entry.index()) && entries[entry.index()] == entry;
  }

  public TrackedObject entry(int index) {
    return requireNonNull(entries[index]);
  }

  public String name(int index) {
    return entry(index).name();
  }

  public int flags(int index) {
    return flags[index];
  }

  /** The outer's index, or {@link #NO_OUTER}. */
  public int outer(int index) {
    return entries[index] == null ? NO_OUTER : Math.max(outers[index], NO_OUTER);
  }

  /** The same for objects with the same outer, be it absent or not. */
  public int outerKey(int index) {
    return outers[index];
  }

  /** The last name of an outer that has been collected, or the class of one that is not tracked. */
  public @Nullable String absentOuter(int index) {
    return outers[index] > FIRST_ABSENT ? null : absentOuters.get(FIRST_ABSENT - outers[index]);
  }

  /** Why this census may not be the whole truth. */
  public List<String> gaps() {
    return gaps;
  }

  /** Finds an OBJECT: an index, a name, or a path that may leave out the outermost names. */
  public int resolve(String text) {
    int[] found = find(text);
    if (found.length == 1) {
      return found[0];
    } else if (found.length == 0) {
      List<String> names = indexes().limit(20_000).mapToObj(this::name).toList();
      throw new IllegalArgumentException(
          "No tracked object is '" + text + "'." + Typos.hint(text, names) + " See: obj list");
    }
    StringJoiner candidates = new StringJoiner(", ");
    for (int index : Arrays.copyOf(found, Math.min(found.length, 10))) {
      String outer = outer(index) == NO_OUTER ? "" : name(outer(index)) + ".";
      candidates.add("[" + index + "] " + Escapes.oneLine(outer + name(index)));
    }
    String more = found.length > 10 ? " and " + (found.length - 10) + " more" : "";
    throw new IllegalArgumentException(
        "'" + text + "' is ambiguous. Give an index or a path: " + candidates + more + ".");
  }

  /** The objects that the text could mean. */
  public int[] find(String text) {
    if (text.matches("\\d{1,9}|\\[\\d{1,9}]")) {
      int index = Integer.parseInt(text.replaceAll("\\D", ""));
      if (has(index)) {
        return new int[] {index};
      }
    }
    return indexes().filter(index -> hasPath(index, text)).toArray();
  }

  private boolean hasPath(int index, String path) {
    int end = path.length();
    for (int at = index; at != NO_OUTER; at = outer(at)) {
      String name = name(at);
      end -= name.length();
      if (!path.startsWith(name, end)) {
        return false;
      } else if (end == 0 || path.charAt(--end) != '.') {
        return end == 0 && path.startsWith(name);
      } else if (outer(at) == NO_OUTER) {
        return path.substring(0, end).equals(absentOuter(at));
      }
    }
    return false;
  }
}
