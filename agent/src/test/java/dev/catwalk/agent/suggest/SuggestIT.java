package dev.catwalk.agent.suggest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.FreeCol;
import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.GdxGame;
import dev.catwalk.games.JmeGame;
import dev.catwalk.games.hints.Hints;
import java.nio.file.Path;
import java.util.List;
import javax.management.ObjectName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SuggestIT {
  @Test
  void theDemoGetsItsBaseClassAndItsFrameMethod() {
    GameBuilder demo = GameProcess.ofMain("dev.catwalk.demo.Main").libraries("demo-app");
    try (GameProcess game = demo.args("--headless").agent().startAndAwait("ready")) {
      assertThat(pasteAll(game, "<Hero>, Hero_0, ->\\(Level_0\\)->\\(World_0\\), "))
          .startsWith(
              "track dev.catwalk.demo.GameObject outer=outer destroyed=destroyed init=init"
                  + " beginplay=beginPlay tick=tick endplay=endPlay destroy=destroy")
          .endsWith("frame dev.catwalk.demo.Game#endFrame image=image");
      assertThat(Path.of(game.exec("shot"))).isNotEmptyFile();
      assertThat(game.exec("suggest")).doesNotContain("GameObject", "frame ");
    }
  }

  @Test
  void libGdxWithoutItsPresetGetsActors() {
    GameBuilder builder = GameProcess.of(GdxGame.class).libraries("gdx", "lwjgl");
    try (GameProcess game = builder.agent("presets=off").startAndAwait("ready")) {
      assertThat(pasteAll(game, "<Actor>, Hero, ->\\(Arena\\)->\\(World\\)").get(0))
          .isEqualTo("track com.badlogic.gdx.scenes.scene2d.Actor name=name outer=parent tick=act");
    }
  }

  @Test
  void jMonkeyEngineWithoutItsPresetGetsSpatials() {
    GameBuilder builder = GameProcess.of(JmeGame.class).libraries("jme3", "lwjgl");
    try (GameProcess game = builder.agent("presets=off").startAndAwait("ready")) {
      assertThat(pasteAll(game, "<Node>, Hero, ->\\(Arena\\)->\\(World\\)").get(0))
          .isEqualTo("track com.jme3.scene.Spatial name=name outer=parent tick=updateLogicalState");
    }
  }

  @Test
  @Tag("games")
  void freeColGetsItsGameObjects() {
    try (GameProcess game = FreeCol.onItsMap()) {
      game.attach();
      assertThat(pasteAll(game, "<Unit>, unit:\\d+, ->\\(unit:\\d+\\)->\\(tile:\\d+\\)").get(0))
          .startsWith("track " + FreeCol.BASE_CLASS + " name=id ")
          .contains("destroyed=disposed", "destroy=dispose");
    }
  }

  @Test
  void aGetterThatWritesIsPassedOverAndNoInitialiserRuns() throws Exception {
    try (GameProcess game = GameProcess.of(Hints.class).agent().startAndAwait("ready")) {
      ObjectName agent = new ObjectName("catwalk:type=Agent");
      await().until(() -> game.jmx().isRegistered(agent));
      String[] lines = (String[]) game.jmx().invoke(agent, "suggest", null, null);
      assertThat(lines)
          .containsExactly(
              "track dev.catwalk.games.hints.Hints.Thing name=label destroyed=mAlive==false tick=update",
              "  ; 2 loaded subclasses, a name, a destroyed flag, lifecycle methods");
      assertThat(game.exec(lines[0])).startsWith("Tracking 0 objects");
      assertThat(game.stdout()).doesNotContain("initialised");
    }
  }

  /** The first rule alone must bring the row. Returns all the rules. */
  private static List<String> pasteAll(GameProcess game, String row) {
    String answer = game.exec("suggest all");
    List<String> rules = answer.lines().filter(line -> !line.startsWith("  ; ")).toList();
    game.exec(rules.get(0));
    await()
        .untilAsserted(
            () -> assertThat(Path.of(game.exec("obj dumpall"))).content().containsPattern(row));
    rules.stream().skip(1).forEach(rule -> assertThat(game.exec(rule)).contains("Wove"));
    assertThat(game.exec("status")).containsPattern("Health: +ok");
    return rules;
  }
}
