package dev.catwalk.runtime.value;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A typed value, before it is known which type it must be. Its toString reads back as itself. */
public sealed interface Literal {
  /** Its quotes and escapes are gone. */
  record Text(String text, boolean quoted) implements Literal {
    @Override
    public String toString() {
      return quoted ? ValuePrinter.quoted(text) : text;
    }
  }

  /** A list, a map or a struct in parentheses. */
  record Group(List<Item> items) implements Literal {
    @Override
    public String toString() {
      return items.stream().map(Item::toString).collect(Collectors.joining(",", "(", ")"));
    }
  }

  /** The key is null in a list. */
  record Item(@Nullable String key, Literal value) {
    @Override
    public String toString() {
      return key == null ? value.toString() : key + "=" + value;
    }
  }

  static Literal parse(String text) {
    return new LiteralParser(text).parseWhole();
  }
}
