package dev.catwalk.runtime.value;

import dev.catwalk.runtime.command.Word;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.member.Unread;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.text.Escapes;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a field's value in the notation that {@link Converter} reads, running no game code. */
public final class ValuePrinter {
  private final Layouts layouts;
  private final Function<Object, @Nullable String> names;
  private final int maxDepth;
  private final int maxItems;

  private ValuePrinter(
      Layouts layouts, Function<Object, @Nullable String> names, int maxDepth, int maxItems) {
    this.layouts = layouts;
    this.names = names;
    this.maxDepth = maxDepth;
    this.maxItems = maxItems;
  }

  /** For people: a tracked object prints as its name, and large values are cut. */
  public static ValuePrinter brief(Layouts layouts, Function<Object, @Nullable String> names) {
    return new ValuePrinter(layouts, names, 2, 16);
  }

  /** For text that must read back as the same value. */
  public static ValuePrinter exact(Layouts layouts) {
    return new ValuePrinter(layouts, object -> null, 8, Integer.MAX_VALUE);
  }

  public static String quoted(String text) {
    return Escapes.oneLine(Word.quoted(text));
  }

  public String print(@Nullable Object value) {
    return print(value, 0);
  }

  private String print(@Nullable Object value, int depth) {
    if (value instanceof String || value instanceof Character) {
      String text = value.toString();
      long shown = Math.min(text.length(), 16L * maxItems);
      return quoted(text.substring(0, (int) shown)) + more(text.length() - shown);
    } else if (value == null || value instanceof Unread || Kind.ofBox(value) != Kind.REFERENCE) {
      return String.valueOf(value);
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    String name = names.apply(value);
    return name == null ? printContent(value, depth) : Escapes.oneLine(name);
  }

  private String printContent(Object value, int depth) {
    Class<?> type = value.getClass();
    String label = "<" + ClassNames.simple(type.getTypeName()) + ">";
    if (AwtColor.is(type)) {
      return printContent(AwtColor.of(value), Math.min(depth, maxDepth - 1));
    } else if (depth >= maxDepth) {
      return label;
    } else if (type.isArray()) {
      return group(
          IntStream.range(0, Array.getLength(value))
              .mapToObj(i -> print(Array.get(value, i), depth + 1)),
          Array.getLength(value));
    } else if (ClassNames.isInJavaBase(type)) {
      return printJdk(value, depth, label);
    }
    List<FieldSlot> fields = layouts.instanceFields(type);
    return group(
        fields.stream().map(f -> f.name() + "=" + print(f.read(value), depth + 1)), fields.size());
  }

  /** The game may be changing the collection, so reading it can fail. */
  private String printJdk(Object value, int depth, String label) {
    try {
      if (value instanceof Collection<?> elements) {
        return group(elements.stream().map(element -> print(element, depth + 1)), elements.size());
      } else if (value instanceof Map<?, ?> map) {
        return group(
            map.entrySet().stream()
                .map(
                    e ->
                        "("
                            + print(e.getKey(), depth + 1)
                            + ","
                            + print(e.getValue(), depth + 1)
                            + ")"),
            map.size());
      }
      return value instanceof Number || value instanceof CharSequence
          ? Escapes.oneLine(value.toString())
          : label;
    } catch (RuntimeException changedMeanwhile) {
      return label;
    }
  }

  private String group(Stream<String> items, int count) {
    return items.limit(maxItems).collect(Collectors.joining(",", "(", ")"))
        + more((long) count - maxItems);
  }

  private static String more(long left) {
    return left > 0 ? " +" + left + " more" : "";
  }
}
