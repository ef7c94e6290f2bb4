package dev.catwalk.agent.client;

import dev.catwalk.runtime.command.Word;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.CompletionMatcher;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.impl.CompletionMatcherImpl;

/**
 * Lets the game complete the word before the cursor. The game also does the matching and quoting.
 */
final class Completion implements Parser, Completer {
  private final UnaryOperator<String> wordsForLine;

  Completion(UnaryOperator<String> wordsForLine) {
    this.wordsForLine = wordsForLine;
  }

  static CompletionMatcher matcher() {
    return new CompletionMatcherImpl() {
      @Override
      public void compile(
          Map<LineReader.Option, Boolean> options,
          boolean prefix,
          CompletingParsedLine line,
          boolean ignoresCase,
          int errors,
          String originalGroup) {
        reset(ignoresCase);
        exact = word -> false;
        matchers.add(all -> all);
      }
    };
  }

  @Override
  public ParsedLine parse(String line, int cursor, ParseContext context) {
    String before = line.substring(0, cursor);
    return new Typed(line, cursor, before.substring(Word.lastStart(before)));
  }

  @Override
  public boolean isEscapeChar(char c) {
    return false;
  }

  @Override
  public void complete(LineReader reader, ParsedLine typed, List<Candidate> candidates) {
    for (String choice :
        wordsForLine.apply(typed.line().substring(0, typed.cursor())).lines().toList()) {
      String word = choice.stripTrailing();
      candidates.add(new Candidate(word, word, null, null, null, null, choice.endsWith(" ")));
    }
  }

  private record Typed(String line, int cursor, String word) implements CompletingParsedLine {
    @Override
    public List<String> words() {
      return List.of(word);
    }

    @Override
    public int wordIndex() {
      return 0;
    }

    @Override
    public int wordCursor() {
      return word.length();
    }

    @Override
    public int rawWordCursor() {
      return word.length();
    }

    @Override
    public int rawWordLength() {
      return word.length();
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean isComplete) {
      return candidate;
    }
  }
}
