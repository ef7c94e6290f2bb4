package dev.catwalk.agent.hosts;

import static dev.catwalk.agent.support.Scripted.logOf;
import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.hosts.Mixer;
import dev.catwalk.games.hosts.Mocker;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Others change the same classes, before us and after us. */
class OtherWeaversIT {
  private static final String JACOCO =
      "-javaagent:"
          + GameBuilder.jarsNamed("org.jacoco.agent").get(0)
          + "=output=none,includes=dev.catwalk.games.*";
  private static final String MOCKITO =
      "-javaagent:" + GameBuilder.jarsNamed("mockito-core").get(0);

  @ParameterizedTest(name = "Catwalk comes {0}")
  @ValueSource(strings = {"first", "last", "by attach"})
  void coverageAndMocksSurviveOurComingAndGoing(String order) {
    GameBuilder builder =
        GameProcess.of(Mocker.class)
            .libraries("mockito-core", "byte-buddy", "objenesis")
            .jvmArgs("-XX:TieredStopAtLevel=1");
    String rules = "exec=trace Dice#roll,exec=track Dice";
    switch (order) {
      case "first" -> builder.agent(rules).jvmArgs(JACOCO, MOCKITO);
      case "last" -> builder.jvmArgs(JACOCO, MOCKITO).agent(rules);
      default -> builder.jvmArgs(JACOCO, MOCKITO);
    }
    try (GameProcess game = builder.startAndAwait("ready")) {
      step(game, "stub");
      if (order.equals("by attach")) {
        game.attach(rules);
      }

      assertThat(logOf(game, "rollReal"))
          .hasSize(2)
          .first()
          .asString()
          .contains("Dice_", "Dice.roll(sides=20");
      assertOthersWork(game);
      assertThat(game.exec("status")).contains("Health:   ok");

      game.exec("detach");
      assertOthersWork(game);
    }
  }

  @ParameterizedTest(name = "attached: {0}")
  @ValueSource(booleans = {false, true})
  void whatAModLoaderMergedInIsSeenAndSurvives(boolean attach) {
    GameBuilder builder = GameProcess.of(Mixer.class).libraries("asm");
    try (GameProcess game = (attach ? builder : builder.agent()).startAndAwait("ready")) {
      if (attach) {
        game.attach();
      }
      assertThat(game.exec("members Wizard")).contains("int mana", "int cast(int)");
      game.exec("track Caster name=getName()");
      game.exec("trace Wizard#* if=@0>0 watch=mana");

      assertThat(logOf(game, "act")).anyMatch(line -> line.contains("mana 0 -> 7"));
      assertThat(game.exec("obj list class=Wizard")).contains("Modded").doesNotContain("Plain");

      game.exec("detach");
      assertThat(step(game, "act")).isEqualTo("7");
    }
  }

  private static void assertOthersWork(GameProcess game) {
    assertThat(step(game, "rollMock")).isEqualTo("-1");
    assertThat(step(game, "rollReal")).isEqualTo("20 true");
  }
}
