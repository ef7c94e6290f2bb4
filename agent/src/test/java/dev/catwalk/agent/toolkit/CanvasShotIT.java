package dev.catwalk.agent.toolkit;

import static dev.catwalk.agent.toolkit.Pictures.assertConsecutive;
import static dev.catwalk.agent.toolkit.Pictures.assertCorners;
import static dev.catwalk.agent.toolkit.ToolkitGames.assertDetachUnloadsCatwalk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.games.CanvasGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CanvasShotIT {
  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void eachStrategyGivesItsBackBufferOrARefusal(Jdk jdk) {
    try (GameProcess game = GameProcess.of(CanvasGame.class).jdk(jdk).startAndAwait("ready Blt")) {
      game.attach();
      assertConsecutive(game.exec("shot frames=3"), 3);
      assertThat(game.exec("status")).contains("from AWT BufferStrategy");
      Slopes.assertRefused(game, "2", "does not scale up");

      game.ask("flip", "ready Flip");
      assertConsecutive(game.exec("shot frames=3"), 3);

      game.ask("single", "ready Single");
      assertThatThrownBy(() -> game.exec("shot")).hasMessageContaining("frame CLASS#METHOD image=");

      assertDetachUnloadsCatwalk(game);
      game.send("quit");
      assertThat(game.awaitExit()).isZero();
    }
  }

  @Test
  void aScaledDisplayGivesItsOwnPixels() {
    GameBuilder scaled = GameProcess.of(CanvasGame.class).jvmArgs("-Dsun.java2d.uiScale=2");
    try (GameProcess game = scaled.agent().startAndAwait("ready")) {
      assertCorners(game.exec("shot"), 2);
      game.ask("flip", "ready Flip");
      assertCorners(game.exec("shot"), 2);
    }
  }
}
