package dev.catwalk.agent.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.Demo;
import dev.catwalk.agent.support.FreeCol;
import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealLifecycleIT {
  private static void awaitDestroyed(GameProcess game, String className) {
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> game.exec("life order class=" + className).contains(".destroy"));
  }

  @ParameterizedTest(name = "attach={0}")
  @ValueSource(booleans = {false, true})
  void theDemoBreaksNoCheck(boolean attach) {
    GameBuilder demo = Demo.with("--fast");
    try (GameProcess game = (attach ? demo : demo.agent()).startAndAwait("ready")) {
      if (attach) {
        game.attach();
      }
      awaitDestroyed(game, "Level");
      assertThat(game.exec("life check")).isEqualTo("No violations so far.");
      assertThat(game.exec("stat ticks")).contains("Level", "Particle");
    }
  }

  @Test
  void oneCommandNamesTheMethodThatSkipsItsSuperCall() {
    try (GameProcess game = Demo.with("--fast", "--missing-super").agent().startAndAwait("ready")) {
      game.awaitLog("[super]");
      assertThat(game.exec("life check"))
          .contains(
              "[super] Bat_0 in Bat.beginPlay does not call the method that it overrides, Enemy.beginPlay.")
          .doesNotContain("Slime");
    }
  }

  @Test
  @Tag("games")
  void freeColBreaksNoCheckFromItsStartToItsMap() {
    String rule = "exec=track " + FreeCol.BASE_CLASS + " name=id init=new destroy=dispose";
    try (GameProcess game = FreeCol.builder().agent(rule).startAndAwait("ready")) {
      assertThat(game.exec("obj list")).contains("Tile");
      assertThat(game.exec("life check")).isEqualTo("No violations so far.");
      assertThat(game.exec("life order class=FreeColGameObject")).contains(".new");
    }
  }
}
