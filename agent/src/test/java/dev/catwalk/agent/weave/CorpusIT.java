package dev.catwalk.agent.weave;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.corpus.Linker;
import org.junit.jupiter.api.Test;

class CorpusIT {
  @Test
  void everyMethodAndConstructorOfRealLibrariesVerifiesWhenWovenTwice() {
    String rules = "exec=trace *#* verbosity=Verbose,exec=trace *#new verbosity=Verbose";
    try (GameProcess game =
        GameProcess.of(Linker.class)
            .libraries("assertj", "archunit", "hamcrest", "junit-jupiter")
            .agent(rules + ",exec=trace **#* verbosity=Verbose,exec=trace **#new verbosity=Verbose")
            .start()) {
      assertThat(Integer.parseInt(game.awaitLine("linked ").substring(7))).isGreaterThan(1500);
      assertThat(game.stdout()).doesNotContain("broken");
      assertThat(game.exec("rules"))
          .containsPattern("Wove \\d{5} methods")
          .doesNotContain("Failed");
      assertThat(game.exec("status")).contains("Health:   ok");
    }
  }
}
