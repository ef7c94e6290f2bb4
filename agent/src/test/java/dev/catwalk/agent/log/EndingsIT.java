package dev.catwalk.agent.log;

import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.loggers.Chorus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndingsIT {
  private static GameProcess chorus() {
    return GameProcess.of(Chorus.class)
        .file(
            "catwalk/Config/DefaultEngine.ini",
            """
            [Catwalk]
            +Trace=Chorus#hum format="singer {0} line {1}"
            +Trace=Chorus#fail format="failure {0}" verbosity=Error
            """)
        .libraries("catwalk-api")
        .agent()
        .startAndAwait("ready");
  }

  private static void assertWholeSong(GameProcess game) {
    int[] next = new int[Chorus.SINGERS];
    for (String line : game.logLines()) {
      int start = line.indexOf("singer ");
      if (start >= 0) {
        String[] words = line.substring(start).split(" ", -1);
        assertThat(Integer.parseInt(words[3])).isEqualTo(next[Integer.parseInt(words[1])]++);
      }
    }
    assertThat(next).containsOnly(Chorus.LINES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"uncaught", "exit", "hook"})
  void everyLineOfEveryThreadOutlivesTheEnd(String ending) {
    try (GameProcess game = chorus()) {
      game.send(ending);
      assertThat(game.awaitExit()).isEqualTo(ending.equals("uncaught") ? 1 : 3);
      assertWholeSong(game);
    }
  }

  @Test
  void everyLineOutlivesASigterm() {
    try (GameProcess game = chorus()) {
      step(game, "song");
      ProcessHandle.of(game.pid()).orElseThrow().destroy();
      assertThat(game.awaitExit()).isEqualTo(143);
      assertWholeSong(game);
    }
  }

  @Test
  void linesReachTheFileUnaskedAndOutliveAKill() {
    try (GameProcess game = chorus()) {
      step(game, "song");
      for (int singer = 0; singer < Chorus.SINGERS; singer++) {
        game.awaitLog("singer " + singer + " line " + (Chorus.LINES - 1));
      }
      ProcessHandle.of(game.pid()).orElseThrow().destroyForcibly();
      assertThat(game.awaitExit()).isEqualTo(137);
      assertWholeSong(game);
    }
  }

  @Test
  void anErrorIsInTheFileWhenItsCallReturns() {
    try (GameProcess game = chorus()) {
      game.send("halt");
      assertThat(game.awaitExit()).isEqualTo(3);
      assertThat(game.logLines()).filteredOn(line -> line.contains("Error: failure")).hasSize(40);
    }
  }
}
