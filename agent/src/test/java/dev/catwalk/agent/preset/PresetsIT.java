package dev.catwalk.agent.preset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.GdxGame;
import dev.catwalk.games.JmeGame;
import dev.catwalk.games.hints.Hints;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PresetsIT {
  private static final String INI = "catwalk/Config/DefaultEngine.ini";
  private static final String ACTOR = "com.badlogic.gdx.scenes.scene2d.Actor";

  @ParameterizedTest(name = "attach={0}")
  @ValueSource(booleans = {false, true})
  void libGdxNeedsNoRule(boolean attach) {
    try (GameProcess game = start(gdx(), attach)) {
      assertThat(game.exec("status")).containsPattern("Engine: +libGDX\n");
      assertThat(game.exec("rules")).containsPattern("track " + ACTOR + " .*; preset");
      awaitRow(game, "<Actor>, Hero, ->\\(Arena\\)->\\(World\\)->\\(Stage_0\\), ");
      awaitRow(game, "<Fight>, Fight_0, ");
      game.exec("log LogLifecycle VeryVerbose");
      game.awaitLog("Actor.setStage(stage=Stage_0)");
      game.awaitLog("Actor.setStage(stage=null)");
      game.awaitLog("Hero Actor.act(");
      game.awaitLog("Fight.render(");
      assertHealthy(game);
      if (attach) {
        game.exec("detach");
        await().until(() -> !game.jcmd("GC.class_histogram").contains("PrivateLoader"));
      }
    }
  }

  @ParameterizedTest(name = "attach={0}")
  @ValueSource(booleans = {false, true})
  void jMonkeyEngineNeedsNoRule(boolean attach) {
    try (GameProcess game =
        start(GameProcess.of(JmeGame.class).libraries("jme3", "lwjgl"), attach)) {
      assertThat(game.exec("status")).containsPattern("Engine: +jMonkeyEngine\n");
      awaitRow(game, "<Node>, Hero, ->\\(Arena\\)->\\(World\\), ");
      awaitRow(game, "<Slime>, Slime_\\d+, ->\\(Slime\\d+\\)->\\(Arena\\)->\\(World\\), ");
      awaitRow(game, "<Spawner>, Spawner_0, ");
      game.exec("log LogLifecycle VeryVerbose");
      game.awaitLog("Spatial.setParent(parent=Arena)");
      game.awaitLog("Spatial.setParent(parent=null)");
      game.awaitLog("AbstractControl.setSpatial(spatial=Slime");
      game.awaitLog("Spawner.update(");
      assertHealthy(game);
    }
  }

  @Test
  void aUsersRuleLiesOverThePresetAndEachIsUndoneAlone() {
    String named = "<Actor>, Hero, ->\\(Arena\\)";
    String renamed = "<Actor>, enabled, ->\\(enabled\\)->\\(enabled\\)";
    GameBuilder builder = gdx().file(INI, "[Catwalk]\n+Track=" + ACTOR + " name=touchable");
    try (GameProcess game = start(builder, false)) {
      awaitRow(game, renamed);
      game.exec("untrack " + ACTOR);
      awaitRow(game, named);
      game.exec("track Actor name=touchable");
      awaitRow(game, renamed);

      assertThat(game.exec("presets off")).isEqualTo("Engine: libGDX (presets off)");
      assertThat(game.exec("rules"))
          .contains("track Actor name=touchable\n")
          .doesNotContain("; preset");
      game.exec("presets on");
      awaitRow(game, renamed);

      game.exec("untrack Actor");
      awaitRow(game, named);
      assertThat(game.exec("untrack Actor")).startsWith("Removed: track " + ACTOR);
      assertThat(Path.of(game.exec("obj dumpall")))
          .content()
          .contains("<Stage>")
          .doesNotContain("<Actor>");
      assertHealthy(game);
    }
  }

  @ParameterizedTest(name = "option={0}")
  @ValueSource(booleans = {false, true})
  void presetsCanBeOffFromTheStart(boolean option) {
    GameBuilder builder = GameProcess.of(Hints.class).libraries("gdx");
    builder =
        option
            ? builder.agent("presets=off")
            : builder.agent().file(INI, "[Presets]\nEnabled=False");
    try (GameProcess game = builder.startAndAwait("ready")) {
      assertThat(game.exec("status")).contains("libGDX (presets off)");
      assertThat(game.exec("rules")).startsWith("No rules.");
      assertHealthy(game);
      game.exec("presets on");
      assertThat(game.exec("rules")).contains(ACTOR);
    }
  }

  @Test
  void aGameWithoutAnEngineGetsNoRuleAndABadSettingIsReported() {
    GameBuilder builder = GameProcess.of(Hints.class).file(INI, "[Presets]\nEnabled=maybe");
    try (GameProcess game = start(builder, false)) {
      assertThat(game.exec("status"))
          .containsPattern("Engine: +none recognised\n")
          .contains("DefaultEngine.ini:2: Presets are on or off, not 'maybe'.");
      assertThat(game.exec("rules")).startsWith("No rules.");
      assertThatIllegalArgumentException().isThrownBy(() -> game.exec("presets never"));
    }
  }

  private static GameBuilder gdx() {
    return GameProcess.of(GdxGame.class).libraries("gdx", "lwjgl");
  }

  private static GameProcess start(GameBuilder builder, boolean attach) {
    GameProcess game = (attach ? builder : builder.agent()).startAndAwait("ready");
    if (attach) {
      game.attach();
    }
    return game;
  }

  private static void awaitRow(GameProcess game, String pattern) {
    await()
        .untilAsserted(
            () -> assertThat(Path.of(game.exec("obj dumpall"))).content().containsPattern(pattern));
  }

  private static void assertHealthy(GameProcess game) {
    assertThat(game.exec("life check")).isEqualTo("No violations so far.");
    assertThat(game.exec("status")).containsPattern("Health: +ok");
    assertThat(game.exec("rules")).doesNotContain("Failed");
    assertThat(game.logLines()).noneMatch(line -> line.matches(".*]Log\\w+: (Error|Warning): .*"));
  }
}
