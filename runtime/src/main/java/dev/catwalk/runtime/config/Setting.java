package dev.catwalk.runtime.config;

import dev.catwalk.runtime.ini.IniEntry;
import dev.catwalk.runtime.value.Converter;
import dev.catwalk.runtime.value.Literal;
import dev.catwalk.runtime.value.Types;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one section's lines, in all layers, make of one property. */
final class Setting {
  final List<IniEntry> lines;

  private final Type type;
  private final Notation notation;

  /** Each is applied to the result of the one before, which matters for a struct. */
  private final List<Literal> steps = new ArrayList<>();

  private final @Nullable ListLines list;

  /** Throws {@link BadLine} for the first line that does not fit. */
  Setting(List<IniEntry> lines, Type type, Notation notation) {
    this.lines = lines;
    this.type = type;
    this.notation = notation;
    list = Types.isContainer(type) ? new ListLines(lines, type, notation) : null;
    if (list == null) {
      for (IniEntry line : singleLines(lines)) {
        steps.add(BadLine.check(line, () -> literalOf(line)));
      }
    }
  }

  /** Whether the result is the same whatever the field held. */
  boolean isAbsolute() {
    return list == null ? Converter.isImmutable(type) && !steps.isEmpty() : list.isAbsolute();
  }

  /** A new value each time. The current one is never changed. */
  @Nullable Object apply(@Nullable Object current) {
    if (list != null) {
      return list.apply(current);
    }
    Object value = current;
    for (Literal step : steps) {
      value = notation.converter.convert(step, type, value);
    }
    return value;
  }

  /** The lines without their places, to tell whether a reload has changed them. */
  List<String> content() {
    return lines.stream()
        .map(line -> line.operation() + " " + line.index() + " " + line.value())
        .toList();
  }

  /** Mods change a scalar with {@code -Key=old} and {@code +Key=new}. */
  private static List<IniEntry> singleLines(List<IniEntry> lines) {
    Deque<IniEntry> kept = new ArrayDeque<>();
    for (IniEntry line : lines) {
      switch (line.operation()) {
        case CLEAR -> kept.clear();
        case REMOVE -> {
          if (!kept.isEmpty() && kept.getLast().value().equals(line.value())) {
            kept.removeLast();
          }
        }
        default -> kept.add(line);
      }
    }
    return List.copyOf(kept);
  }

  private Literal literalOf(IniEntry line) {
    if (line.index() >= 0) {
      throw new IllegalArgumentException(
          "It is not a list, so it has no element " + line.index() + ".");
    }
    Literal literal = Converter.parse(withoutSemicolon(line.value(), type), type);
    notation.converter.convert(literal, type, null);
    return literal;
  }

  /** People end a number as they would in code. In a string, the semicolon may be meant. */
  static String withoutSemicolon(String value, Type type) {
    boolean mayBeMeant = Types.raw(type) == String.class || value.length() == 1;
    return value.endsWith(";") && !mayBeMeant ? value.substring(0, value.length() - 1) : value;
  }
}
