package dev.catwalk.runtime.complete;

import dev.catwalk.runtime.command.Word;
import dev.catwalk.runtime.text.Escapes;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Collects the words that fit what has been typed. */
final class Choices {
  private static final int MAX_WORDS = 200;

  private final Word typed;

  /** Each value, and whether it is finished. */
  private final Map<String, Boolean> values = new HashMap<>();

  /** The start of the value that is settled, such as {@code Enemy#} or {@code speed,}. */
  private String head = "";

  Choices(Word typed) {
    this.typed = typed;
  }

  /** The part of the value that is being completed. */
  String rest() {
    return typed.value().substring(head.length());
  }

  /** Settles the value up to the last of these separators, and returns what that has settled. */
  String settle(String separators) {
    String rest = rest();
    int end = separators.chars().map(rest::lastIndexOf).max().orElse(-1) + 1;
    head += rest.substring(0, end);
    return rest.substring(0, end);
  }

  boolean fits(String text) {
    return text.regionMatches(
        true, 0, typed.value(), head.length(), typed.value().length() - head.length());
  }

  void finished(String text) {
    if (fits(text)) {
      add(text, true);
    }
  }

  void unfinished(String text) {
    if (fits(text)) {
      add(text, false);
    }
  }

  /** For text that need not start with what was typed. Control characters cannot be typed. */
  void add(String text, boolean isFinished) {
    if (Escapes.oneLine(text).equals(text)) {
      values.put(head + text, isFinished);
    }
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  /** Too many are folded to their beginnings and not cut off, so that every one can be reached. */
  List<String> words() {
    int from = typed.value().length();
    Map<String, Boolean> shown = values;
    if (shown.size() > MAX_WORDS) {
      shown = folded(value -> afterSeparator(value, from));
    }
    if (shown.size() > MAX_WORDS) {
      int shared = sharedLength();
      shown = folded(value -> shared + 1);
    }
    return shown.entrySet().stream()
        .map(entry -> text(entry.getKey(), entry.getValue()))
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .toList();
  }

  private Map<String, Boolean> folded(ToIntFunction<String> length) {
    Map<String, Boolean> folded = new HashMap<>();
    values.forEach(
        (value, isFinished) -> {
          int end = Math.min(length.applyAsInt(value), value.length());
          folded.merge(
              value.substring(0, end), isFinished && end == value.length(), Boolean::logicalAnd);
        });
    return folded;
  }

  private static int afterSeparator(String value, int from) {
    int at = from;
    while (at < value.length() && value.charAt(at) != '_' && value.charAt(at) != '.') {
      at++;
    }
    return at + 1;
  }

  private int sharedLength() {
    String first = Collections.min(values.keySet());
    String last = Collections.max(values.keySet());
    return Arrays.mismatch(first.toCharArray(), last.toCharArray());
  }

  private String text(String value, boolean isFinished) {
    if (isFinished) {
      return new Word(typed.key(), value) + " ";
    }
    String word =
        (typed.key() == null ? Word.unquoted(value) : new Word(typed.key(), value)).toString();
    return word.endsWith("\"") ? word.substring(0, word.length() - 1) : word;
  }
}
