package dev.catwalk.agent.toolkit;

import static dev.catwalk.agent.toolkit.Pictures.assertConsecutive;
import static dev.catwalk.agent.toolkit.Pictures.assertTestCard;
import static dev.catwalk.agent.toolkit.ToolkitGames.assertDetachUnloadsCatwalk;
import static dev.catwalk.agent.toolkit.ToolkitGames.assertQuittingInASeriesLeavesWholeFiles;
import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SDL, LWJGL 2 and JOGL, each in a child class loader. */
class OtherGlShotIT {
  private static final String TOOLKITS =
      """
      sdl, SdlGame, plain, LWJGL 3 (SDL)
      lwjgl2, Lwjgl2Game, plain, LWJGL 2
      jogl, JoglGame, newt, JOGL
      jogl, JoglGame, canvas, JOGL
      """;

  @ParameterizedTest
  @CsvSource(textBlock = TOOLKITS)
  void awkwardStateIsRestoredDetachFreesOurBuffersAndTheGameCanEndInASeries(
      String toolkit, String main, String kind, String source) {
    try (GameProcess game =
        of(toolkit, main, kind).jvmArgs("-Xmx4g").agent().startAndAwait("ready")) {
      assertConsecutive(game.exec("shot frames=6"), 6);
      assertThat(game.exec("status")).contains("from " + source);
      assertThat(game.ask("report", "done")).contains("faults=0 ").doesNotContain("buffers=1 ");
      Slopes.assertRefused(game, "2", "Catwalk.setRenderer");

      assertDetachUnloadsCatwalk(game);
      assertThat(game.ask("report", "done")).contains("faults=0 buffers=1 ");

      game.attach();
      assertQuittingInASeriesLeavesWholeFiles(game);
    }
  }

  @Test
  void anSdlGameThatSleptThroughTheAttachIsWoken() {
    try (GameProcess game = of("sdl", "SdlGame", "waits").startAndAwait("ready")) {
      game.attach();
      assertTestCard(game.exec("shot"));
      assertThat(game.ask("report", "done")).contains("faults=0 ");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"newt", "canvas", "panel"})
  void anIdleJoglGameIsRepainted(String kind) {
    try (GameProcess game =
        of("jogl", "JoglGame", kind).args("idle").agent().startAndAwait("ready")) {
      assertTestCard(game.exec("shot"));
      assertThat(game.exec("shot frames=2").lines())
          .hasSize(2)
          .allSatisfy(file -> assertTestCard(file));
      assertThat(game.ask("report", "done")).contains("faults=0 ");
    }
  }

  private static GameBuilder of(String toolkit, String main, String kind) {
    return ToolkitGames.of(toolkit, main)
        .args(kind)
        .jvmArgs(
            "--add-opens=java.desktop/sun.awt=ALL-UNNAMED",
            "--add-opens=java.desktop/sun.java2d=ALL-UNNAMED");
  }
}
