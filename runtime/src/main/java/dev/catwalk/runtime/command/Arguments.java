package dev.catwalk.runtime.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What followed a command's name, checked against its usage. Keys and flags are lower case. */
public record Arguments(List<String> values, Map<String, String> options, Set<String> flags) {
  public String value(int position) {
    return values.get(position);
  }

  public @Nullable String optionalValue(int position) {
    return position < values.size() ? values.get(position) : null;
  }

  /** An option that is left empty counts as not given. */
  public @Nullable String option(String key) {
    String value = options.get(key);
    return value == null || value.isEmpty() ? null : value;
  }

  public String option(String key, String fallback) {
    return Objects.requireNonNullElse(option(key), fallback);
  }

  public int option(String key, int fallback, int min, int max) {
    String value = option(key);
    return value == null ? fallback : wholeNumber(key + "=", value, min, max);
  }

  public boolean has(String flag) {
    return flags.contains(flag);
  }

  /** These arguments, with the options of {@code earlier} that they do not mention. */
  public Arguments over(Arguments earlier) {
    Map<String, String> merged = new LinkedHashMap<>(earlier.options);
    merged.putAll(options);
    merged.values().removeIf(String::isEmpty);
    return new Arguments(values, merged, flags);
  }

  public static int wholeNumber(String what, String text, int min, int max) {
    String problem = what + " takes a whole number from " + min + " to " + max + ", not '" + text;
    try {
      int number = Integer.parseInt(text);
      if (number >= min && number <= max) {
        return number;
      }
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(problem + "'.", e);
    }
    throw new IllegalArgumentException(problem + "'.");
  }

  /** The text that parses back into these arguments. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" ");
    for (String value : values) {
      text.add(new Word(null, value).toString());
    }
    for (Map.Entry<String, String> option : options.entrySet()) {
      text.add(new Word(option.getKey(), option.getValue()).toString());
    }
    for (String flag : flags) {
      text.add(flag);
    }
    return text.toString();
  }
}
