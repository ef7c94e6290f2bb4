package dev.catwalk.runtime.complete;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.runtime.command.Word;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChoicesTest {
  @Test
  void tooManyNamesFoldUntilEachCanBeReached() {
    assertThat(objects("")).containsExactly("Bat_", "Slime_");
    assertThat(objects("bat_")).hasSize(10).contains("Bat_0 ", "Bat_1");
    assertThat(objects("Bat_99")).hasSize(111).contains("Bat_99 ", "Bat_9999 ");
  }

  @Test
  void aNameIsQuotedAndOneWithControlCharactersIsLeftOut() {
    Choices choices = new Choices(new Word("this", "b"));
    List.of("Big Boss", "b\033[2J", "b\nx").forEach(choices::finished);
    assertThat(choices.words()).containsExactly("this=\"Big Boss\" ");
  }

  private static List<String> objects(String typed) {
    Choices choices = new Choices(new Word(null, typed));
    for (int i = 0; i < 10_000; i++) {
      choices.finished("Bat_" + i);
      choices.finished("Slime_" + i);
    }
    return choices.words();
  }
}
