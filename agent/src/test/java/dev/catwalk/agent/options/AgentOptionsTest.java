package dev.catwalk.agent.options;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentOptionsTest {
  @Test
  void noOptionsMeanTheDefaultHome() {
    assertThat(AgentOptions.parse(""))
        .isEqualTo(new AgentOptions(Path.of("catwalk"), List.of(), List.of(), List.of()));
  }

  @Test
  void execAndIniRepeatInOrder() {
    assertThat(
            AgentOptions.parse("exec=a,ini=Game:[S]:K=1, EXEC=b,home=h,ini=Game:[S]:P=(X=1,Y=2),"))
        .isEqualTo(
            new AgentOptions(
                Path.of("h"),
                List.of("a", "b"),
                List.of("Game:[S]:K=1", "Game:[S]:P=(X=1,Y=2)"),
                List.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      log A Verbose, B Log              | log A Verbose, B Log
      bind E fields=a,b global=c        | bind E fields=a,b global=c
      "say a,home=b"                    | say a,home=b
      trace A#b format="{0},x={1}"      | trace A#b format="{0},x={1}"
      "trace A#b if=\\"x>1 && y\\""     | trace A#b if="x>1 && y"
      """)
  void aCommandKeepsItsCommasAndInnerQuotes(String typed, String command) {
    AgentOptions options = AgentOptions.parse("exec=" + typed + ",exec=next");
    assertThat(options.commands()).containsExactly(command, "next");
    assertThat(options.problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      C:\\new\\game                | C:\\new\\game
      "C:\\My, Games\\"            | C:\\My, Games\\
      "\\\\server\\share"          | \\\\server\\share
      """)
  void aWindowsPathKeepsItsBackslashes(String typed, String path) {
    AgentOptions options = AgentOptions.parse("home=" + typed + ",exec=next");
    assertThat(options.home()).isEqualTo(Path.of(path));
    assertThat(options.commands()).containsExactly("next");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      hmoe=x         | Did you mean home?
      home=          | home= needs a value
      home=a,home=b  | given twice
      ini=Speed=3    | ini=Game:[Section]:Key=Value
      exec="log      | closing quote
      """)
  void aBadOptionIsNamedAndTheGoodOnesHold(String bad, String message) {
    AgentOptions options = AgentOptions.parse("exec=status," + bad);
    assertThat(options.commands()).containsExactly("status");
    assertThat(options.problems()).singleElement().asString().contains(message);
  }

  @Test
  void anyTextParsesAndItsSettingsSurviveTheTripToTheGame() {
    String[] pieces = {
      "home=", "ini=G:[S]:K=", "exec=", ",", "\"", "\\", " ", "a", "=", "(", "\0", "é"
    };
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(12), 0, pieces.length).forEach(i -> text.append(pieces[i]));
      AgentOptions typed = AgentOptions.parse(text.toString());
      assertThat(AgentOptions.parse(typed.settingsText()))
          .as("%s", text)
          .isEqualTo(new AgentOptions(typed.home(), List.of(), typed.iniOverrides(), List.of()));
    }
  }
}
