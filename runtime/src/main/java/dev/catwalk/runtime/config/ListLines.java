package dev.catwalk.runtime.config;

import dev.catwalk.runtime.ini.IniEntry;
import dev.catwalk.runtime.ini.IniLists;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.value.Converter;
import dev.catwalk.runtime.value.Literal;
import dev.catwalk.runtime.value.Types;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The lines of an array, a collection or a map. As in Unreal they build it from nothing, unless all
 * that they do is remove or replace elements.
 */
final class ListLines {
  private final Type type;
  private final Notation notation;

  /** One element a line, in its printed form so that equal values have equal text. */
  private final List<IniEntry> edits = new ArrayList<>();

  private final Map<Integer, IniEntry> indexed = new TreeMap<>();
  private final @Nullable Literal whole;

  ListLines(List<IniEntry> lines, Type type, Notation notation) {
    this.type = type;
    this.notation = notation;
    String plainSource = null;
    for (IniEntry line : lines) {
      boolean isPlain = line.operation() == IniEntry.Operation.SET && line.index() < 0;
      if (line.operation() == IniEntry.Operation.CLEAR
          || (isPlain && !line.source().equals(plainSource))) {
        edits.add(line.with(IniEntry.Operation.CLEAR, ""));
        indexed.clear();
        plainSource = line.source();
      }
      if (line.operation() != IniEntry.Operation.CLEAR) {
        for (String element : BadLine.check(line, () -> elementsOf(line, isPlain))) {
          if (line.index() >= 0) {
            indexed.put(line.index(), line.with(line.operation(), element));
          } else {
            edits.add(line.with(isPlain ? IniEntry.Operation.ADD : line.operation(), element));
          }
        }
      }
    }
    boolean builds = edits.stream().anyMatch(edit -> edit.operation() != IniEntry.Operation.REMOVE);
    whole = builds ? build(List.of()) : null;
  }

  boolean isAbsolute() {
    return whole != null;
  }

  @Nullable Object apply(@Nullable Object current) {
    return notation.converter.convert(
        whole != null ? whole : build(printedElements(current)), type, null);
  }

  private Literal build(List<String> base) {
    List<IniEntry> all = new ArrayList<>();
    base.forEach(
        element -> all.add(new IniEntry("", IniEntry.Operation.ADD, "", -1, element, "", 0)));
    all.addAll(edits);
    List<Literal.Item> items = new ArrayList<>();
    IniLists.resolve(all)
        .forEach(line -> items.add(new Literal.Item(null, Literal.parse(line.value()))));
    indexed.forEach(
        (index, line) ->
            BadLine.check(
                line,
                () -> put(items, index, new Literal.Item(null, Literal.parse(line.value())))));
    return new Literal.Group(items);
  }

  private static boolean put(List<Literal.Item> items, int index, Literal.Item item) {
    if (index > items.size()) {
      throw new IllegalArgumentException(
          "Element "
              + index
              + " would leave a gap after "
              + Plural.of(items.size(), "element")
              + ".");
    }
    return index == items.size() ? items.add(item) : items.set(index, item) != null;
  }

  /** A plain line may hold the whole list, in parentheses. */
  private List<String> elementsOf(IniEntry line, boolean isPlain) {
    Type element =
        Map.class.isAssignableFrom(Types.raw(type)) ? Object.class : Types.element(type, 0);
    String value = Setting.withoutSemicolon(line.value(), element);
    if (isPlain && value.isEmpty()) {
      return List.of();
    }
    try {
      if (isPlain && value.startsWith("(")) {
        return printedElements(notation.read(value, type, null));
      }
    } catch (IllegalArgumentException notTheWholeList) {
      // Then it is one element, such as a struct. Of a scalar's two errors, this one is the
      // clearer.
      if (Converter.isImmutable(element) && Types.raw(element) != String.class) {
        throw notTheWholeList;
      }
    }
    Literal one =
        new Literal.Group(List.of(new Literal.Item(null, Converter.parse(value, element))));
    return printedElements(notation.converter.convert(one, type, null));
  }

  private List<String> printedElements(@Nullable Object container) {
    return container == null
        ? List.of()
        : Literal.parse(notation.print(container)) instanceof Literal.Group group
            ? group.items().stream().map(item -> item.value().toString()).toList()
            : List.of();
  }
}
