package dev.catwalk.agent.api;

import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.source.AnnotatedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApiObjectsIT {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void annotationsAndCallsFeedTheRegistryWheneverTheAgentComes(boolean late) throws IOException {
    GameBuilder builder = GameProcess.of(AnnotatedGame.class).libraries("catwalk-api");
    try (GameProcess game = (late ? builder : builder.agent()).startAndAwait("ready")) {
      if (late) {
        game.attach();
      }
      step(game, "kill");
      assertThat(
              Files.readAllLines(Path.of(game.exec("obj dumpall"))).stream()
                  .map(row -> row.split(", ", 2)[1]))
          .containsExactlyInAnyOrder(
              "<Zone>, Zone_0, , RF_NoFlags",
              "<Orc>, Grub, ->(Zone_0), +RF_BeginDestroyed+RF_FinishDestroyed",
              "<Chest>, Loot, ->(Grub)->(Zone_0), +RF_Transient");
      assertThat(game.exec("rules"))
          .contains("$Monster name=name outer=zone() destroy=die  ; annotation")
          .doesNotContain("$Orc destroy");
      assertThat(game.exec("status")).contains("Health:   ok");
    }
  }
}
