package dev.catwalk.agent.toolkit;

import static dev.catwalk.agent.toolkit.Pictures.assertConsecutive;
import static dev.catwalk.agent.toolkit.Pictures.assertCorners;
import static dev.catwalk.agent.toolkit.ToolkitGames.assertDetachUnloadsCatwalk;
import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import org.junit.jupiter.api.Test;

class FxShotIT {
  @Test
  void anAnimatedSceneGivesConsecutiveFramesAndDetachLeavesNothing() {
    try (GameProcess game = fx().agent().startAndAwait("ready")) {
      assertConsecutive(game.exec("shot frames=3"), 3);
      assertThat(game.exec("status")).contains("from JavaFX");
      assertDetachUnloadsCatwalk(game);
    }
  }

  @Test
  void anIdleSceneOnAScaledDisplayIsTakenAfterAnAttachAndTheGameStillExits() {
    GameBuilder scaled = fx().args("idle").jvmArgs("-Dglass.gtk.uiScale=1.25");
    try (GameProcess game = scaled.startAndAwait("ready")) {
      game.attach();
      assertThat(game.exec("shot frames=2").lines())
          .hasSize(2)
          .allSatisfy(file -> assertCorners(file, 1.25));
      game.send("quit");
      assertThat(game.awaitExit()).isZero();
    }
  }

  @Test
  void aSceneIsRenderedLargerButACanvasIsNotStretched() {
    try (GameProcess game = fx("FxSlope").agent().startAndAwait("ready")) {
      Slopes.assertEnlarges(game);
      game.ask("canvas", "ready");
      Slopes.assertRefused(game, "4", "does not scale up");
      game.ask("label", "ready");
      assertThat(game.exec("HighResShot 4")).contains(".png\n", "kept its size");
    }
  }

  static GameBuilder fx() {
    return fx("FxGame");
  }

  private static GameBuilder fx(String game) {
    String cache = "-Djavafx.cachedir=" + ToolkitGames.folder("javafx").resolve("natives");
    return ToolkitGames.of("javafx", game).jvmArgs("-Dprism.order=sw", cache);
  }
}
