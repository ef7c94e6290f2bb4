package dev.catwalk.agent.toolkit;

import static dev.catwalk.agent.toolkit.Pictures.assertConsecutive;
import static dev.catwalk.agent.toolkit.Pictures.assertTestCard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.CanvasGame;
import dev.catwalk.games.GlfwGame;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * What takes a window manager. It gets a display of its own, since it would move others' windows.
 */
class ManagedWindowIT {
  private static GameProcess server;
  private static GameProcess manager;
  private static String display;

  @BeforeAll
  static void start() {
    server =
        GameProcess.ofCommand(
                "Xvfb",
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                "800x600x24")
            .start();
    await().until(() -> server.stdout().endsWith("\n"));
    display = ":" + server.stdout().strip();
    manager =
        GameProcess.ofCommand("openbox", "--sm-disable", "--startup", "echo ready")
            .env("DISPLAY", display)
            .startAndAwait("ready");
  }

  @AfterAll
  static void stop() {
    manager.close();
    server.close();
  }

  @Test
  void aMinimisedWindowIsRefusedAndTakenAgainOnceRestored() {
    try (GameProcess game = start(GameProcess.of(GlfwGame.class).libraries("lwjgl"))) {
      assertTestCard(game.exec("shot"));
      game.ask("minimise", "done");
      await()
          .untilAsserted(
              () -> assertThatThrownBy(() -> game.exec("shot")).hasMessageContaining("minimised"));
      game.ask("restore", "done");
      await().ignoreExceptions().untilAsserted(() -> assertTestCard(game.exec("shot")));
    }
  }

  @Test
  void aWindowsOwnStrategyIsTakenWithoutItsDecorations() {
    try (GameProcess game = start(GameProcess.of(CanvasGame.class).args("window"))) {
      await().untilAsserted(() -> assertTestCard(game.exec("shot")));
      assertThat(game.ask("flip", "ready Flip")).doesNotEndWith("title=0");
      assertConsecutive(game.exec("shot frames=2"), 2);
    }
  }

  private static GameProcess start(GameBuilder game) {
    return game.env("DISPLAY", display).agent().startAndAwait("ready");
  }
}
