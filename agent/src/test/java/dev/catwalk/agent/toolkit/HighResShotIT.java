package dev.catwalk.agent.toolkit;

import static dev.catwalk.agent.toolkit.Slopes.assertEnlarges;
import static dev.catwalk.agent.toolkit.Slopes.assertRefused;
import static dev.catwalk.agent.toolkit.Slopes.assertWhole;
import static dev.catwalk.agent.toolkit.ToolkitGames.assertDetachUnloadsCatwalk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.GlfwGame;
import dev.catwalk.games.Slope;
import dev.catwalk.games.SwingSlope;
import java.util.List;
import java.util.stream.IntStream;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HighResShotIT {
  @ParameterizedTest
  @CsvSource({
    "GdxSlope, gdx, resizes=1 [viewport=320 bound=0 red=255 error=0]",
    "JmeSlope, jme3, [camera=320 error=0]",
    "GdxSlopeOnLwjgl2, gdx-1 gdx-platform gdx-jnigen, resizes=1 [viewport=320 bound=0 red=255 error=0]",
    "JmeSlope, jme3-core jme3-desktop, [camera=320 error=0]"
  })
  void anEngineRendersAFrameLargerAndSeesNoChange(String main, String jars, String state) {
    try (GameProcess game = engine(main, jars).agent().startAndAwait("ready")) {
      assertEnlarges(game);
      assertRefused(game, "1000x1000", "Ask for 1000x625");
      assertWhole(game.exec("shot"), Slope.WIDTH, Slope.HEIGHT);

      game.ask("own", "ready");
      List<String> answer = game.exec("HighResShot 4").lines().toList();
      assertWhole(answer.get(0), 1280, 800);
      assertThat(answer.get(1)).contains("own framebuffers kept their size");

      assertThat(game.ask("state", "ready")).endsWith(state);
      assertDetachUnloadsCatwalk(game);
    }
  }

  @ParameterizedTest
  @CsvSource({"GdxSlope, gdx", "JmeSlope, jme3", "GdxSlopeOnLwjgl2, gdx-1 gdx-platform gdx-jnigen"})
  void aLargeFrameOfThreeSecondsStaysOutOfGameTime(String main, String jars) {
    try (GameProcess game =
        engine(main, jars).jvmArgs("-Dslow=true").agent().startAndAwait("ready")) {
      await().until(() -> Integer.parseInt(game.ask("state", "ready").split(" ", -1)[1]) > 5);

      game.exec("HighResShot 2");

      assertThat(Float.parseFloat(game.ask("state", "ready").split(" ", -1)[2])).isLessThan(2.9f);
    }
  }

  @Test
  void aHairThatFallsBetweenTheWindowsPixelsShowsAtFourTimesTheSize() {
    try (GameProcess game =
        engine("GdxSlope", "gdx").jvmArgs("-Dhair=true").agent().startAndAwait("ready")) {
      assertThat(greenPixels(game.exec("shot"))).isZero();
      assertThat(greenPixels(game.exec("HighResShot 4"))).isEqualTo(4 * Slope.HEIGHT);
    }
  }

  @Test
  void anIdleMultisampledGameIsRenderedAfterAnAttach() throws Exception {
    GameBuilder idle = engine("GdxSlope", "gdx").jvmArgs("-Didle=true", "-Dsamples=4");
    try (GameProcess game = idle.startAndAwait("ready")) {
      game.attach();
      ObjectName bean = new ObjectName("catwalk:type=Screenshots");
      await().until(() -> game.jmx().isRegistered(bean));

      Object file =
          game.jmx()
              .invoke(bean, "highResShot", new Object[] {1280, 800}, new String[] {"int", "int"});

      assertWhole(file.toString(), 1280, 800);
      assertThat(game.ask("state", "ready")).endsWith("[viewport=320 bound=0 red=255 error=0]");
    }
  }

  @Test
  void swingPaintsLargerButNeverStretchesAnImage() {
    try (GameProcess game = swing().agent().startAndAwait("ready")) {
      assertEnlarges(game);
      assertRefused(game, "1000x1000", "aspect ratio");
      assertRefused(game, "100000x100000", "16,384");
      assertRefused(game, "2 filename=../../x", "inside the Screenshots folder");
      assertRefused(game, "big", "neither a size");
      assertRefused(game, "2 0 0", "X Y W H");

      assertThat(game.ask("image", "ready")).isEqualTo("ready 320x200");
      assertRefused(game, "4", "does not scale up");
      game.ask("both", "ready");
      assertThat(game.exec("HighResShot 4")).contains(".png\n", "kept its size");
      assertDetachUnloadsCatwalk(game);
    }
  }

  @Test
  void aRendererGivenBeforeTheAttachServesAnySizeUntilItIsTakenBack() {
    try (GameProcess game = swing().startAndAwait("ready")) {
      game.ask("renderer", "ready");
      game.attach();
      assertEnlarges(game);
      assertWhole(game.exec("HighResShot 1000x1000"), 1000, 1000);

      game.ask("image", "ready");
      assertRefused(game, "4", "does not scale up");
    }
  }

  @Test
  void anOpenGlGameWithNoKnownEngineIsRefused() {
    try (GameProcess game =
        GameProcess.of(GlfwGame.class).libraries("lwjgl").agent().startAndAwait("ready")) {
      assertRefused(game, "2", "Catwalk.setRenderer");
    }
  }

  /** Several names leave out the engine's backend for LWJGL 3, so that it runs on LWJGL 2. */
  private static GameBuilder engine(String main, String jars) {
    if (jars.contains(" ")) {
      return ToolkitGames.of("lwjgl2", main, jars.split(" "));
    }
    return GameProcess.ofMain("dev.catwalk.games." + main)
        .classPath(GameProcess.JAR.resolveSibling("test-classes"))
        .libraries(jars, "lwjgl");
  }

  private static long greenPixels(String file) {
    return IntStream.of(Pictures.pixels(Pictures.read(file)))
        .filter(argb -> argb == 0xFF00FF00)
        .count();
  }

  private static GameBuilder swing() {
    return GameProcess.of(SwingSlope.class).libraries("catwalk-api");
  }
}
