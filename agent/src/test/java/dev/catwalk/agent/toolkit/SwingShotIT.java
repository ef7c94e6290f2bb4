package dev.catwalk.agent.toolkit;

import static dev.catwalk.agent.toolkit.Pictures.assertTestCard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.games.SwingGame;
import dev.catwalk.games.TestCard;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SwingShotIT {
  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void anIdleCoveredWindowIsTakenAndAwtStillShutsDown(Jdk jdk) {
    try (GameProcess game = GameProcess.of(SwingGame.class).jdk(jdk).startAndAwait("ready")) {
      game.attach();
      assertThat(game.exec("status")).contains("Swing");
      assertThat(game.exec("shot frames=2").lines())
          .hasSize(2)
          .allSatisfy(file -> assertTestCard(file));

      game.send("quit");

      assertThat(game.awaitExit()).isZero();
    }
  }

  @Test
  void aShotDoesNotKeepCatwalkLoadedAfterDetach() {
    try (GameProcess game = GameProcess.of(SwingGame.class).agent().startAndAwait("ready")) {
      assertTestCard(game.exec("shot"));
      assertThat(game.jcmd("GC.class_histogram")).contains("PrivateLoader");

      game.exec("detach");

      await().until(() -> !game.jcmd("GC.class_histogram").contains("PrivateLoader"));
    }
  }

  @Test
  void aScaledDisplayGivesItsOwnPixels() {
    try (GameProcess game =
        GameProcess.of(SwingGame.class)
            .jvmArgs("-Dsun.java2d.uiScale=2")
            .agent()
            .startAndAwait("ready")) {
      BufferedImage image = Pictures.read(game.exec("shot"));

      assertThat(image.getWidth()).isEqualTo(2 * TestCard.WIDTH);
      assertThat(image.getHeight()).isEqualTo(2 * TestCard.HEIGHT);
      assertThat(image.getRGB(image.getWidth() - 1, image.getHeight() - 1)).isEqualTo(0xFFF0D080);
    }
  }
}
