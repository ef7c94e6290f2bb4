package dev.catwalk.agent.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.ToolRun;
import dev.catwalk.games.GlfwGame;
import dev.catwalk.games.SwingGame;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyIT {
  @ParameterizedTest
  @ValueSource(strings = {"GLFW", "AWT", "JavaFX"})
  void aKeyRunsItsCommandAndAnotherKeyDoesNot(String toolkit) {
    GameBuilder builder =
        switch (toolkit) {
          case "GLFW" -> GameProcess.of(GlfwGame.class).libraries("lwjgl");
          case "AWT" -> GameProcess.of(SwingGame.class);
          default -> FxShotIT.fx();
        };
    try (GameProcess game =
        builder
            .agent("exec=key F9 bugit stuck again,exec=key F10 log LogLifecycle")
            .startAndAwait("ready")) {
      await().atMost(Duration.ofMinutes(1)).until(() -> press(game, "F9"));
      String page = game.awaitLog("F9: ").replaceFirst(".*F9: ", "");
      assertThat(Path.of(page)).content().contains("\"note\":\"stuck again\"", "\"png\":");
      assertThat(game.logLines()).noneMatch(line -> line.contains("F10: "));
      assertThatThrownBy(() -> game.exec("key F99 shot")).hasMessageContaining("Unknown key");
      assertThatThrownBy(() -> game.exec("key F8 shto")).hasMessageContaining("Did you mean shot?");
    }
  }

  /** Through the X server, as a keyboard would. Returns whether the command has answered. */
  private static boolean press(GameProcess game, String key) {
    for (String script :
        List.of(
            "search --onlyvisible --pid " + game.pid() + " windowfocus",
            "keydown " + key + " sleep 0.3 keyup " + key)) {
      ToolRun.of(game.folder(), List.of(("xdotool " + script).split(" ", -1)));
    }
    return game.logLines().stream().anyMatch(line -> line.contains(key + ": "));
  }
}
