package dev.catwalk.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextTest {
  @Test
  void aGlobAgreesWithTheRegularExpressionThatItStandsFor() {
    Random random = new Random(2);
    for (int i = 0; i < 20_000; i++) {
      String pattern = randomText(random, "ab*?");
      String text = randomText(random, "ab");
      assertThat(new Glob(pattern).matches(text))
          .as("%s on %s", pattern, text)
          .isEqualTo(text.matches(pattern.replace('?', '.').replace("*", ".*")));
    }
  }

  @Test
  void countsPrintAsJavaPrintsThem() {
    Random random = new Random(4);
    for (int i = 0; i < 100_000; i++) {
      long count =
          i < 1100
              ? i
              : i < 1200
                  ? Integer.MAX_VALUE - 1150L + i
                  : random.nextLong() >>> (1 + random.nextInt(63));
      Utf8Buffer buffer = new Utf8Buffer(1);
      buffer.append('[');
      buffer.appendCount(count);
      assertThat(buffer.text(0, buffer.size())).isEqualTo("[" + count);
    }
  }

  @Test
  void numbersPrintAsTheShortestTextThatReadsBack() {
    Random random = new Random(3);
    for (int i = 0; i < 200_000; i++) {
      double number =
          i % 4 == 0
              ? Double.longBitsToDouble(random.nextLong())
              : (random.nextLong() >> random.nextInt(64)) / Math.pow(10, random.nextInt(6));
      Utf8Buffer text = new Utf8Buffer();
      text.appendNumber(number);
      text.appendNumber((float) number);
      assertThat(text.text(0, text.size()))
          .isEqualTo(
              NumberOutput.toString(number, true) + NumberOutput.toString((float) number, true));
    }
  }

  @Test
  void aSpreadsheetReadsEachCellAsText() {
    assertThat(Stream.of("plain", "=1+1", " @x", "a,\"b\"", "a\nb").map(Csv::cell))
        .containsExactly("plain", "'=1+1", "' @x", "\"a,\"\"b\"\"\"", "\"a\nb\"");
  }

  private static String randomText(Random random, String alphabet) {
    StringBuilder text = new StringBuilder();
    random
        .ints(random.nextInt(7), 0, alphabet.length())
        .forEach(c -> text.append(alphabet.charAt(c)));
    return text.toString();
  }
}
