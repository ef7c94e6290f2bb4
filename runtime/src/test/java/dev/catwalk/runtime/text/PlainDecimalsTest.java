package dev.catwalk.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlainDecimalsTest {
  private final Utf8Buffer buffer = new Utf8Buffer();

  @Test
  void randomAndRoundNumbersGetTheDigitsOfAGeneralRoutine() {
    Random random = new Random(7);
    for (int i = 0; i < 50_000; i++) {
      check(Math.scalb(random.nextDouble() - 0.5, random.nextInt(-12, 28)));
      check(random.nextInt(100_000) / Math.pow(10, random.nextInt(8)));
      check(Math.scalb((double) random.nextInt(1 << 20), -random.nextInt(30)));
    }
  }

  @Test
  void soDoPowersOfTwoAndTenAndTheirNeighbours() {
    for (int exponent = -12; exponent < 28; exponent++) {
      for (double power : new double[] {Math.pow(2, exponent), Math.pow(10, exponent)}) {
        check(power);
        check(Math.nextUp(power));
        check(Math.nextDown(power));
        check(Math.nextUp((float) power));
        check(Math.nextDown((float) power));
      }
    }
  }

  private void check(double number) {
    buffer.truncate(0);
    buffer.appendNumber(number);
    buffer.append(' ');
    buffer.appendNumber((float) number);
    assertThat(buffer.text(0, buffer.size()))
        .isEqualTo(
            NumberOutput.toString(number, true)
                + " "
                + NumberOutput.toString((float) number, true));
  }
}
