package dev.catwalk.agent.toolkit;

import static dev.catwalk.agent.support.Scripted.step;
import static dev.catwalk.agent.toolkit.Pictures.assertConsecutive;
import static dev.catwalk.agent.toolkit.Pictures.assertTestCard;
import static dev.catwalk.agent.toolkit.ToolkitGames.assertDetachUnloadsCatwalk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.source.PixelGame;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApiShotIT {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void framesPixelsRequestsAndListenersWorkWheneverTheAgentComes(boolean late) {
    GameBuilder builder = GameProcess.of(PixelGame.class).libraries("catwalk-api");
    try (GameProcess game = (late ? builder : builder.agent()).startAndAwait("ready")) {
      if (late) {
        assertThat(step(game, "shoot")).contains("Catwalk is not attached");
        game.attach();
      }
      await().until(() -> game.exec("status").contains("from the API"));
      assertThat(step(game, "asked")).isEqualTo("0");

      String file = step(game, "shoot");
      assertThat(file).endsWith("boss.png");
      assertTestCard(file);
      assertThat(step(game, "asked")).isEqualTo("1");
      assertThat(step(game, "heard")).isEqualTo("333x201 FFE02010 on Catwalk screenshot listeners");

      step(game, "addStuckListener");
      assertConsecutive(game.exec("shot frames=3"), 3);
      step(game, "supplyTooFew");
      assertThat(step(game, "shoot")).contains("supplier of pixels failed", "do not make 4x4");

      assertDetachUnloadsCatwalk(game);
      assertThat(step(game, "shoot")).contains("Catwalk is not attached");
    }
  }
}
