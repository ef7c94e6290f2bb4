package dev.catwalk.agent.toolkit;

import static dev.catwalk.agent.toolkit.Pictures.assertConsecutive;
import static dev.catwalk.agent.toolkit.Pictures.assertTestCard;
import static dev.catwalk.agent.toolkit.ToolkitGames.assertQuittingInASeriesLeavesWholeFiles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.games.GdxGame;
import dev.catwalk.games.GlesGame;
import dev.catwalk.games.GlfwGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GlfwShotIT {
  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void awkwardStateSpoilsNoPixelAndIsRestoredAndDetachFreesOurBuffers(Jdk jdk) {
    try (GameProcess game = glfw("awkward", "srgb").jdk(jdk).agent().startAndAwait("ready")) {
      assertConsecutive(game.exec("shot frames=6"), 6);
      assertThat(game.ask("report", "done")).contains("faults=0 ").doesNotContain("buffers=1 ");

      game.exec("detach");

      await().until(() -> game.ask("report", "done").contains("faults=0 buffers=1 "));
      await().until(() -> !game.jcmd("GC.class_histogram").contains("PrivateLoader"));
    }
  }

  @Test
  void theLargestWindowIsTakenThoughMultisampledAndAgainAfterAResize() {
    try (GameProcess game = glfw("msaa", "two").agent().startAndAwait("ready")) {
      assertConsecutive(game.exec("shot frames=3"), 3);
      game.ask("grow", "done");
      await().untilAsserted(() -> assertTestCard(game.exec("shot"), 401, 250));
      assertThat(game.ask("report", "done")).contains("faults=0 ");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "plain, MESA_GL_VERSION_OVERRIDE, 2.0, ready 2.0",
    "es, MESA_GLES_VERSION_OVERRIDE, 2.0, ready OpenGL ES 2.0",
    "es, MESA_GLES_VERSION_OVERRIDE, 3.0, ready OpenGL ES 3.0"
  })
  void oldAndEmbeddedContextsAreReadWithNoError(
      String option, String variable, String version, String greeting) {
    try (GameProcess game = glfw(option).env(variable, version).agent().startAndAwait("ready")) {
      assertThat(game.stdout()).contains(greeting);
      assertConsecutive(game.exec("shot frames=3"), 3);
      assertThat(game.ask("report", "done")).contains("faults=0 ");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2.0", "3.0"})
  void aGameOnTheEmbeddedBindingIsRead(String version) {
    GameBuilder embedded = GameProcess.of(GlesGame.class).libraries("lwjgl").agent();
    try (GameProcess game =
        embedded.env("MESA_GLES_VERSION_OVERRIDE", version).startAndAwait("ready")) {
      assertThat(game.stdout()).contains("OpenGL ES " + version);
      assertConsecutive(game.exec("shot frames=3"), 3);
      assertThat(game.stdout()).doesNotContain("error");
    }
  }

  @Test
  void aGameThatSleptThroughTheAttachIsWoken() {
    try (GameProcess game = glfw("waits").startAndAwait("ready")) {
      game.attach();
      assertTestCard(game.exec("shot"));
      assertThat(game.ask("report", "done")).contains("faults=0 ");
    }
  }

  @Test
  void libGdxWithoutContinuousRenderingDrawsForTheShot() {
    GameBuilder idle = GameProcess.of(GdxGame.class).libraries("gdx", "lwjgl", "jorbis", "jlayer");
    try (GameProcess game = idle.args("idle").startAndAwait("ready")) {
      game.attach();
      assertTestCard(game.exec("shot"));
      assertConsecutive(game.exec("shot frames=3"), 3);
    }
  }

  @Test
  void closingTheWindowDuringASeriesEndsTheGameAndLeavesOnlyWholeFiles() {
    try (GameProcess game = glfw().jvmArgs("-Xmx4g").agent().startAndAwait("ready")) {
      assertQuittingInASeriesLeavesWholeFiles(game);
    }
  }

  private static GameBuilder glfw(String... options) {
    return GameProcess.of(GlfwGame.class).libraries("lwjgl").args(options);
  }
}
