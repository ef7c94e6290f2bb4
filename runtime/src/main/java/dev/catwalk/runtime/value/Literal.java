package dev.catwalk.runtime.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A typed value, before it is known which type it must be. */
public sealed interface Literal {
  /** Its quotes and escapes are gone. */
  record Text(String text, boolean quoted) implements Literal {}

  /** A list, a map or a struct in parentheses. */
  record Group(List<Item> items) implements Literal {}

  /** The key is null in a list. */
  record Item(@Nullable String key, Literal value) {}

  static Literal parse(String text) {
    return new LiteralParser(text).parseWhole();
  }
}
