package dev.catwalk.agent.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CommandLineTest {
  @Test
  void wordsThatTheShellUnquotedAreQuotedAgain() {
    assertThat(Client.commandOf(List.of("trace", "A#b", "if=x>1 && y")))
        .isEqualTo("trace A#b if=\"x>1 && y\"");
  }

  @Test
  void oneArgumentIsTheCommandAsTyped() {
    assertThat(Client.commandOf(List.of("trace A#b if=\"x>1\""))).isEqualTo("trace A#b if=\"x>1\"");
  }

  @Test
  void theMainIsTheFirstArgumentThatBelongsToNoOption() {
    assertThat(Jvm.mainIn(List.of("-Xmx1g", "-cp", "lib.jar", "a.Main", "b"))).isEqualTo("a.Main");
    assertThat(Jvm.mainIn(List.of("-jar", "My Game.jar", "b"))).isEqualTo("My Game.jar");
    assertThat(Jvm.mainIn(List.of("@options", "b"))).isEmpty();
  }
}
