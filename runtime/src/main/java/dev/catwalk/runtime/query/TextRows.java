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

/** Formats an object's row as text. What follows the name is shared by siblings, so it is kept. */
final class TextRows {
  private static final int KEPT_ENDINGS = 1024;

  private final Census census;
  private final OuterChains chains;
  private final Map<Integer, String> flagTexts = new HashMap<>();
  private final Map<TrackedClass, ClassText> classTexts = new HashMap<>();
  private final @Nullable Ending[] endings = new Ending[KEPT_ENDINGS];

  /** What follows the index in the rows of one class. */
  private static final class ClassText {
    final byte[] beforeName;
    final byte[] beforeNumber;

    ClassText(String name) {
      beforeName = ("], <" + name + ">, ").getBytes(UTF_8);
      beforeNumber = ("], <" + name + ">, " + name + "_").getBytes(UTF_8);
    }
  }

  /** The outer chain and the flags of a row. */
  private static final class Ending {
    final Utf8Buffer text = new Utf8Buffer();
    boolean isShared;
    int outer;
    int flags;
  }

  TextRows(Census census, OuterChains chains) {
    this.census = census;
    this.chains = chains;
  }

  void append(int index, Utf8Buffer row) {
    TrackedObject entry = census.entry(index);
    row.append('[');
    row.appendNumber(index);
    ClassText text = classTexts.get(entry.type());
    if (text == null) {
      text = new ClassText(Escapes.oneLine(entry.type().simpleName()));
      classTexts.put(entry.type(), text);
    }
    if (entry.hasDefaultName()) {
      row.append(text.beforeNumber);
      row.appendNumber(entry.number());
    } else {
      row.append(text.beforeName);
      row.appendOneLine(entry.name());
    }
    Utf8Buffer ending = endingOf(index);
    row.append(ending, 0, ending.size());
  }

  String flagText(int index) {
    return flagTexts.computeIfAbsent(census.flags(index), Flags::text);
  }

  private Utf8Buffer endingOf(int index) {
    int outer = census.outer(index);
    int flags = census.flags(index);
    int slot = (outer + 31 * flags) & (KEPT_ENDINGS - 1);
    Ending ending = endings[slot];
    if (ending == null) {
      ending = new Ending();
      endings[slot] = ending;
    }
    boolean isShared = census.absentOuter(index) == null && !chains.endsInCycle(index);
    if (!(isShared && ending.isShared && ending.outer == outer && ending.flags == flags)) {
      ending.isShared = isShared;
      ending.outer = outer;
      ending.flags = flags;
      format(index, ending.text);
    }
    return ending.text;
  }

  private void format(int index, Utf8Buffer text) {
    text.truncate(0);
    text.appendOneLine(", ");
    for (String outer : chains.names(index)) {
      text.appendOneLine("->(");
      text.appendOneLine(outer);
      text.append(')');
    }
    text.appendOneLine(", ");
    text.appendOneLine(flagText(index));
    text.append('\n');
  }
}
