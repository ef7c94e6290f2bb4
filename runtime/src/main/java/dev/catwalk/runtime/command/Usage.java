package dev.catwalk.runtime.command;

import dev.catwalk.runtime.text.Typos;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a command is typed, which is both its help and its grammar.
 *
 * @param name the command's words, such as {@code obj list}
 * @param syntax what may follow: {@code NEEDED [OPTIONAL] [MANY...] [option=] [family.X=] [flag]
 *     [-flag]}
 */
public record Usage(String name, String syntax, String summary, List<String> examples) {
  public Usage(String name, String syntax, String summary, String... examples) {
    this(name, syntax, summary, List.of(examples));
  }

  public String line() {
    return (name + " " + syntax).strip();
  }

  /** A last {@code NEEDED...} or {@code [NOTE...]} is the rest of the line as it was typed. */
  public Arguments parse(String text) {
    if (syntax.endsWith("...") || syntax.endsWith("[NOTE...]")) {
      List<String> values = new ArrayList<>();
      String rest = text;
      for (int i = 1; i < parts().size() && !rest.isBlank(); i++) {
        String after = Word.afterFirst(rest);
        values.add(Word.split(rest.substring(0, rest.length() - after.length())).get(0).value());
        rest = after;
      }
      if (!rest.isBlank()) {
        values.add(rest.strip());
      }
      checkCount(values, List.of());
      return new Arguments(values, Map.of(), Set.of());
    }
    return parse(Word.split(text));
  }

  private Arguments parse(List<Word> words) {
    List<String> flags = flags();
    List<String> values = new ArrayList<>();
    Map<String, String> options = new LinkedHashMap<>();
    Set<String> given = new LinkedHashSet<>();
    for (Word word : words) {
      String key = word.key();
      String flag = word.value().toLowerCase(Locale.ROOT);
      if (key != null) {
        if (options.put(checkedOption(key), word.value()) != null) {
          throw new IllegalArgumentException("The option " + key + "= is given twice.");
        }
      } else if (flags.contains(flag)) {
        given.add(flag);
      } else if (isDashed(flag) && !syntax.contains("...")) {
        throw misuse(Typos.unknown("switch", word.value(), flags).getMessage());
      } else {
        values.add(word.value());
      }
    }
    checkCount(values, flags);
    return new Arguments(values, options, given);
  }

  private void checkCount(List<String> values, List<String> flags) {
    int allowed = 0;
    for (String part : parts()) {
      if (!part.contains("=") && !flags.contains(bare(part))) {
        if (!part.startsWith("[") && values.size() <= allowed) {
          throw misuse(part + " is missing.");
        }
        allowed = part.contains("...") ? Integer.MAX_VALUE : allowed + 1;
      }
    }
    if (values.size() > allowed) {
      String extra = values.get(allowed);
      throw misuse("Unexpected '" + extra + "'." + Typos.hint(extra, flags));
    }
  }

  private String checkedOption(String key) {
    String lower = key.toLowerCase(Locale.ROOT);
    List<String> known = new ArrayList<>();
    for (String part : parts()) {
      if (part.contains("=")) {
        String option = bare(part).substring(0, bare(part).indexOf('='));
        int dot = option.indexOf('.');
        if (dot < 0 ? option.equals(lower) : lower.startsWith(option.substring(0, dot + 1))) {
          return lower;
        }
        known.add(option);
      }
    }
    throw misuse("Unknown option '" + key + "='." + Typos.hint(key, known));
  }

  public List<String> flags() {
    List<String> flags = new ArrayList<>();
    for (String part : parts()) {
      if (part.startsWith("[") && !part.contains("=")) {
        if (part.equals(part.toLowerCase(Locale.ROOT))) {
          flags.add(bare(part));
        }
      }
    }
    return flags;
  }

  public List<String> parts() {
    return syntax.isEmpty() ? List.of() : List.of(syntax.split(" ", -1));
  }

  private static boolean isDashed(String word) {
    return word.length() > 1 && word.charAt(0) == '-' && !Character.isDigit(word.charAt(1));
  }

  public static String bare(String part) {
    return part.replace("[", "").replace("]", "");
  }

  private IllegalArgumentException misuse(@Nullable String problem) {
    return new IllegalArgumentException(problem + " Usage: " + line());
  }
}
