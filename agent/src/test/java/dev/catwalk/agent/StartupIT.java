package dev.catwalk.agent;

import static dev.catwalk.agent.support.Scripted.logOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.games.arena.Arena;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StartupIT {
  private static final String INI = "catwalk/Config/DefaultEngine.ini";

  @Test
  void eachSourceOfLevelsBeatsTheOneBefore() {
    String ini =
        """
        [Catwalk]
        +Trace=Fighter#countDown category=LogA verbosity=Verbose ; a comment
        +Trace=Fighter#damage category=LogB
        +Trace=Fighter#move category=LogC
        [Core.Log]
        LogA=Verbose
        LogB=Error
        global=Warning
        """;
    try (GameProcess game =
        GameProcess.of(Arena.class)
            .file(INI, ini)
            .agent("exec=log LogB Display")
            .startAndAwait("ready")) {
      assertThat(logOf(game, "recurse")).hasSize(6);
      assertThat(game.exec("log LogB")).isEqualTo("LogB: Display");
      assertThat(game.exec("log LogC")).isEqualTo("LogC: Warning");
      assertThat(game.exec("log LogB All")).isEqualTo("LogB: VeryVerbose");
      game.exec("log reset");
      assertThat(game.exec("log LogB")).isEqualTo("LogB: Display");
      assertThat(game.exec("log LogB default")).isEqualTo("LogB: Log");
    }
  }

  @Test
  void badLinesAndOptionsAreNamedAndCostNothingElse() {
    String ini =
        """
        [Catwalk]
        +Trase=Fighter#damage
        this is no entry
        +Trace=Fighter#move verbosity=Loud
        +Trace=Fighter#countDown
        +Exec=nonsense
        [Core.Log]
        LogA=Shouting
        """;
    try (GameProcess game =
        GameProcess.of(Arena.class).file(INI, ini).agent("hom=x").startAndAwait("ready")) {
      game.awaitLog("DefaultEngine.ini:6: Unknown command 'nonsense'");
      assertThat(logOf(game, "recurse")).hasSize(6);
      String[] causes = {
        "DefaultEngine.ini:2: Unknown key 'Trase'. Did you mean trace?",
        "DefaultEngine.ini:3: Expected Key=Value",
        "DefaultEngine.ini:4: Unknown level 'Loud'",
        "DefaultEngine.ini:8: Unknown level 'Shouting'",
        "Did you mean home"
      };
      assertThat(game.exec("status")).contains(causes);
      assertThat(game.stderr()).contains(causes);
    }
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void aCleanStartPrintsNothing(Jdks.Jdk jdk) {
    try (GameProcess game =
        GameProcess.of(Arena.class).jdk(jdk).agent("exec=track Fighter").startAndAwait("ready")) {
      assertThat(game.exec("obj list")).contains("3 objects");
      assertThat(game.stderr()).isEmpty();
      assertThat(game.stdout()).isEqualTo("ready\n");
    }
  }
}
