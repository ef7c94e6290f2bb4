package dev.catwalk.runtime.ini;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.runtime.value.Literal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IniFuzzTest {
  private static final List<String> PIECES =
      List.of(
          "[S]",
          "[",
          "]",
          "\n",
          "\r\n",
          "K",
          "=",
          "+",
          "-",
          ".",
          "!",
          " ;",
          "#",
          "\"",
          "\\",
          "\\\\",
          "(",
          ")",
          ",",
          " ",
          "[1]",
          "é",
          "\ufeff",
          "9999999999");

  @Test
  void anyTextParsesIntoEntriesAndProblemsThatNameRealLines() {
    Random random = new Random(5);
    int entries = 0;
    for (int i = 0; i < 20_000; i++) {
      String text =
          "[S]\n"
              + random
                  .ints(random.nextInt(30), 0, PIECES.size())
                  .mapToObj(PIECES::get)
                  .collect(Collectors.joining());
      IniFile file = IniFile.parse(text, "f");
      assertThat(file.problems()).allMatch(problem -> problem.matches("f:\\d+: .*"));
      assertThat(file).isEqualTo(IniFile.parse(text.replace("\r\n", "\n"), "f"));
      for (IniEntry entry : file.entries()) {
        entries++;
        assertThat(entry.line()).isBetween(2, (int) text.lines().count());
        assertThat(entry.key()).isNotEmpty();
        assertReadsBackOrIsRefused(entry.value());
      }
    }
    assertThat(entries).isGreaterThan(2000);
  }

  @Test
  void aFileOverTheLimitIsRefused(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("big.ini"), new byte[(16 << 20) + 1]);
    assertThat(IniFile.read(file).problems())
        .singleElement()
        .asString()
        .contains("larger than 16 MiB");
  }

  private static void assertReadsBackOrIsRefused(String value) {
    try {
      Literal literal = Literal.parse(value);
      if (literal instanceof Literal.Text) {
        assertThat(Literal.parse(literal.toString())).isEqualTo(literal);
      }
    } catch (IllegalArgumentException e) {
      assertThat(e).hasMessageContaining("at character");
    }
  }
}
