package dev.catwalk.agent.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.arena.Arena;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RulesSaveIT {
  private static final String DEFAULTS =
      """
      [Catwalk]
      +Track=Fighter
      +Trace=Fighter#damage   CATEGORY=LogKept
      +Trace=Fighter#move
      +Trace=Fighter#rest slower=5
      +Exec=trace Fighter#stumble
      +Exec=log LogByExec Error
      [Core.Log]
      LogKept=Verbose
      LogChanged=Verbose
      """;

  private static final String SAVED =
      """
      ; my notes
      [Catwalk]
      +Exec=status ; mine
      +Trace=Arena#recurse ; about a rule
      [Mod]
      Volume=3
      """;

  private static List<String> rulesOf(GameProcess game) {
    return game.exec("rules").lines().filter(line -> !line.startsWith(" ")).sorted().toList();
  }

  @Test
  void theNextRunHasTheSameRulesAndLevels() throws IOException {
    try (GameProcess game =
        GameProcess.of(Arena.class)
            .file("catwalk/Config/DefaultEngine.ini", DEFAULTS)
            .file("catwalk/Saved/Config/Engine.ini", SAVED)
            .agent()
            .startAndAwait("ready")) {
      Stream.of(
              "untrace Fighter#move",
              "untrace Fighter#stumble",
              "untrace Arena#recurse",
              "trace Fighter#rest slower=7",
              "trace Fighter#countDown format=\"say \\\"{0}\\\" ; C:\\\\\"",
              "trace Fighter#shout format=(a\\\\",
              "log LogChanged default, LogByExec Warning, \"[Net, UDP]\" off, town.ai all")
          .forEach(game::exec);
      Path saved = game.home().resolve("Saved/Config/Engine.ini");
      assertThat(game.exec("rules save")).endsWith(saved.toString());
      String text = Files.readString(saved);
      assertThat(text)
          .startsWith("; my notes\n[Catwalk]\n+Exec=status ; mine\n; about a rule\n")
          .contains("-Trace=Fighter#move\n", "[Mod]\nVolume=3\n")
          .doesNotContain("LogKept", "Track", "recurse");
      assertThat(game.home().resolve("Config/DefaultEngine.ini")).hasContent(DEFAULTS);

      try (GameProcess next = restart(game)) {
        assertThat(rulesOf(next)).isEqualTo(rulesOf(game)).hasSize(5);
        assertThat(levelsOf(next)).isEqualTo(levelsOf(game)).contains("[Net, UDP] NoLogging");
        next.exec("rules save");
        assertThat(saved).hasContent(text);
        assertThat(next.exec("status")).contains("Health:   ok");
      }

      game.exec("log global Error, LogKept Verbose");
      game.exec("rules save");
      try (GameProcess next = restart(game)) {
        assertThat(levelsOf(next))
            .isEqualTo(levelsOf(game))
            .contains("LogKept Verbose", "LogTrace Error", "town.ai VeryVerbose");
      }
    }
  }

  private static GameProcess restart(GameProcess game) {
    return GameProcess.of(Arena.class).agent("home=" + game.home()).startAndAwait("ready");
  }

  /** Without the counts of lines. */
  private static String levelsOf(GameProcess game) {
    return game.exec("log list").replaceAll("(?m) +\\d+$", "").replaceAll(" +", " ");
  }
}
