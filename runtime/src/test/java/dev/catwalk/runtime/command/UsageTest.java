package dev.catwalk.runtime.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
  private final Usage usage =
      new Usage("go", "PLACE [TIME] [by=WAY] [flag.X=COND] [fast] [-csv]", "");

  @Test
  void valuesOptionsAndFlagsMayComeInAnyOrderAndCase() {
    Arguments arguments = usage.parse("FAST By=\"old road\" Town -CSV flag.RF_A=b>1");
    assertThat(arguments.values()).containsExactly("Town");
    assertThat(arguments.options()).isEqualTo(Map.of("by", "old road", "flag.rf_a", "b>1"));
    assertThat(arguments.flags()).containsExactlyInAnyOrder("fast", "-csv");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "by=x|PLACE is missing",
        "a b fsat|Did you mean fast?",
        "a -cvs|Did you mean -csv?",
        "a buy=x|Did you mean by?",
        "a by=x by=y|given twice",
        "a by=\"x|closing quote"
      })
  void aMistakeIsNamed(String text, String message) {
    assertThatThrownBy(() -> usage.parse(text)).hasMessageContaining(message);
  }

  @Test
  void anyWordSurvivesBeingWrittenAndRead() {
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      StringBuilder value = new StringBuilder();
      random.ints(random.nextInt(6), 0, 8).forEach(c -> value.append("a=\"\\ \t,é".charAt(c)));
      Word word = new Word(random.nextBoolean() ? null : "key", value.toString());
      assertThat(Word.split(word + " " + word)).containsExactly(word, word);
    }
  }
}
