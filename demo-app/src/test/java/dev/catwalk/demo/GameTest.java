package dev.catwalk.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class GameTest {
  @Test
  void aRunPrintsReadyThenTheChecksumAndLeavesAPicture() {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Game game =
        new Game(
            Options.parse("--frames", "20", "--fast"),
            new Keyboard(),
            null,
            new PrintStream(printed, true, UTF_8));
    game.run();

    assertThat(printed.toString(UTF_8)).matches("ready\\Rchecksum [0-9a-f]{16}\\R");
    assertThat(game.frame).isEqualTo(20);
    assertThat(game.world.destroyed).isTrue();
    int[] column = game.image.getRGB(480, 0, 1, Game.HEIGHT, null, 0, 1);
    assertThat(Arrays.stream(column).distinct().count()).isGreaterThan(100);
  }

  @Test
  void everyCapitalAndDigitCanBeDrawn() {
    for (String letter : "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/".split("", 37)) {
      assertThat(Lettering.shape(letter, 0, 0, 6).getBounds2D().getHeight())
          .as(letter)
          .isEqualTo(6);
    }
  }

  @Test
  void aWrongCommandLineIsRefusedWithItsCause() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Options.parse("--leek"))
        .withMessage("Unknown option '--leek'.");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Options.parse("--seed"))
        .withMessageContaining("--seed needs a whole number");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Options.parse("--frames", "0"))
        .withMessage("--frames must be at least 1.");
  }
}
