package dev.catwalk.runtime.complete;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.command.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Works out from a command's usage what its last word may become. */
public final class Completer {
  private final Supplier<List<Usage>> usages;
  private final Vocabulary vocabulary;

  public Completer(Supplier<List<Usage>> usages, Vocabulary vocabulary) {
    this.usages = usages;
    this.vocabulary = vocabulary;
  }

  public Command command() {
    return new Command(
        new Usage(
            "complete",
            "LINE",
            "List what the last word of a command may become. A finished word ends in a space.",
            "complete \"obj list cl\""),
        arguments -> String.join("\n", complete(arguments.value(0))));
  }

  private List<String> complete(String line) {
    int start = Word.lastStart(line);
    Word last = Word.unquoted(line.substring(start).replace("\"", ""));
    Choices choices = new Choices(last);
    offer(Word.split(line.substring(0, start)), last, choices);
    return choices.words();
  }

  private void offer(List<Word> before, Word last, Choices choices) {
    offerCommands(before, last, choices);
    Usage usage = null;
    for (Usage other : usages.get()) {
      boolean isLonger = usage == null || other.name().length() > usage.name().length();
      if (isLonger && isPrefix(Word.split(other.name()), before)) {
        usage = other;
      }
    }
    if (usage != null) {
      List<Word> given = before.subList(Word.split(usage.name()).size(), before.size());
      offerArguments(usage, given, last, choices);
    }
  }

  private void offerCommands(List<Word> before, Word last, Choices choices) {
    for (Usage usage : usages.get()) {
      List<Word> name = Word.split(usage.name());
      if (last.key() == null && name.size() > before.size() && isPrefix(before, name)) {
        choices.finished(name.get(before.size()).value());
      }
    }
  }

  private void offerArguments(Usage usage, List<Word> given, Word last, Choices choices) {
    List<String> flags = new ArrayList<>(usage.flags());
    Map<String, String> options = new HashMap<>();
    List<String> positions = new ArrayList<>();
    for (String part : usage.parts()) {
      Word word = Word.unquoted(Usage.bare(part));
      if (word.key() != null) {
        options.put(word.key(), word.value());
      } else if (!flags.contains(word.value())) {
        positions.add(part);
      }
    }
    List<String> values = new ArrayList<>();
    for (Word word : given) {
      if (word.key() != null) {
        options.remove(word.key().toLowerCase(Locale.ROOT));
      } else if (!flags.remove(word.value().toLowerCase(Locale.ROOT))) {
        values.add(word.value());
      }
    }
    String position = positionAt(positions, values.size());
    if (position.equals("COMMAND...")) {
      offer(given.subList(positions.size() - 1, given.size()), last, choices);
    } else if (position.equals("[COMMAND...]")) {
      offerCommands(given, last, choices);
    } else if (last.key() != null) {
      String key = last.key().toLowerCase(Locale.ROOT);
      String placeholder = options.get(key.startsWith("flag.") ? "flag.RF_X" : key);
      if (placeholder != null) {
        vocabulary.offer(key.equals("category") ? "CATEGORY" : placeholder, usage, values, choices);
      }
    } else {
      vocabulary.offer(Usage.bare(position), usage, values, choices);
      if (position.isEmpty() || position.startsWith("[")) {
        flags.forEach(choices::finished);
        options.keySet().forEach(key -> Vocabulary.offerOption(key, choices));
      }
    }
  }

  /** A count cannot be completed, so what may stand in its place is. */
  private static String positionAt(List<String> positions, int index) {
    if (index < positions.size()) {
      return positions.get(index).equals("[N]")
          ? positionAt(positions, index + 1)
          : positions.get(index);
    }
    String last = positions.isEmpty() ? "" : positions.get(positions.size() - 1);
    return last.contains("...") ? last : "";
  }

  private static boolean isPrefix(List<Word> start, List<Word> whole) {
    return start.size() <= whole.size()
        && IntStream.range(0, start.size())
            .allMatch(i -> start.get(i).toString().equalsIgnoreCase(whole.get(i).toString()));
  }
}
