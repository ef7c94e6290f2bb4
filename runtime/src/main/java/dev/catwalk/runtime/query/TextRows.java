package dev.catwalk.runtime.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.Flags;
import dev.catwalk.runtime.object.TrackedClass;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Utf8Buffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Formats objects' rows as text. What the rows of a class or of siblings share is kept, and making
 * it is left out of the loop that copies it: a first dump spends most of its time waiting for that
 * loop to be compiled.
 */
final class TextRows {
  private static final int KEPT = 1024;

  private final Census census;
  private final OuterChains chains;
  private final Map<Integer, String> flagTexts = new HashMap<>();
  private final @Nullable Middle[] middles = new Middle[KEPT];
  private final @Nullable Ending[] endings = new Ending[KEPT];

  /** What follows the index in the rows of one class. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Middle(TrackedClass type, byte[] beforeName, byte[] beforeNumber) {}

  /** The outer chain and the flags, for the rows that have this {@link #keyOf key}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Ending(long key, byte[] text) {}

  TextRows(Census census, OuterChains chains) {
    this.census = census;
    this.chains = chains;
  }

  void append(int[] indexes, int from, int to, Utf8Buffer rows) {
    for (int row = appendKnown(indexes, from, to, rows);
        row < to;
        row = appendKnown(indexes, row + 1, to, rows)) {
      int index = indexes[row];
      append(index, middleOf(census.entry(index).type()), endingOf(index), rows);
    }
  }

  String flagText(int index) {
    return flagTexts.computeIfAbsent(census.flags(index), Flags::text);
  }

  /** Returns the first row whose parts are not at hand. */
  private int appendKnown(int[] indexes, int from, int to, Utf8Buffer rows) {
    int row = from;
    for (; row < to; row++) {
      int index = indexes[row];
      TrackedClass type = census.entry(index).type();
      Middle middle = middles[slotOf(type)];
      long key = keyOf(index);
      Ending ending = endings[slotOf(key)];
      if (middle == null || middle.type != type || ending == null || ending.key != key) {
        break;
      }
      append(index, middle, ending, rows);
    }
    return row;
  }

  private void append(int index, Middle middle, Ending ending, Utf8Buffer row) {
    TrackedObject entry = census.entry(index);
    row.append('[');
    row.appendCount(index);
    if (entry.hasDefaultName()) {
      row.append(middle.beforeNumber);
      row.appendCount(entry.number());
    } else {
      row.append(middle.beforeName);
      row.appendOneLine(entry.name());
    }
    row.append(ending.text);
  }

  private Middle middleOf(TrackedClass type) {
    Middle middle = middles[slotOf(type)];
    if (middle == null || middle.type != type) {
      String name = Escapes.oneLine(type.simpleName());
      String start = "], <" + name + ">, ";
      middle = new Middle(type, start.getBytes(UTF_8), (start + name + "_").getBytes(UTF_8));
      middles[slotOf(type)] = middle;
    }
    return middle;
  }

  private Ending endingOf(int index) {
    long key = keyOf(index);
    Ending ending = endings[slotOf(key)];
    if (ending == null || ending.key != key) {
      StringBuilder text = new StringBuilder(", ");
      for (String outer : chains.names(index)) {
        text.append("->(").append(Escapes.oneLine(outer)).append(')');
      }
      text.append(", ").append(flagText(index)).append('\n');
      ending = new Ending(key, text.toString().getBytes(UTF_8));
      // A member of a cycle has a shorter chain than its siblings.
      if (!chains.endsInCycle(index)) {
        endings[slotOf(key)] = ending;
      }
    }
    return ending;
  }

  private long keyOf(int index) {
    return (long) census.flags(index) << Integer.SIZE
        | Integer.toUnsignedLong(census.outerKey(index));
  }

  private static int slotOf(long key) {
    return (int) (key + 31 * (key >>> Integer.SIZE)) & (KEPT - 1);
  }

  private static int slotOf(TrackedClass type) {
    return type.name().hashCode() & (KEPT - 1);
  }
}
