package dev.catwalk.agent.hosts;

import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.games.hosts.LateChooser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The JDK reads some properties once, at their first use. Catwalk must not be that first use. */
class LateChoicesIT {
  private static final String INI = "catwalk/Config/DefaultEngine.ini";
  private static final String RULES =
      """
      [Catwalk]
      +Track=LateChooser.Hero name=title() tick=draw destroyed=hp<0
      +Trace=Hero#draw watch=hp if=speed>2 format="{this} has {this.speed}"
      +Bind=Hero fields=speed
      +Frame=Hero#paint
      +Key=F9 bugit
      +Exec=log json on
      +Exec=bugit oncrash
      """;
  private static final String REPORTS =
      """
      +Frame=Hero#draw
      +Exec=stat dumphitches 1
      +Exec=obj dumpall -json
      +Exec=timeline save
      +Exec=rules save
      +Exec=status
      """;
  private static final String ALWAYS_THE_GAMES =
      "[Logs, chosen, true, 127.0.0.7, Asia/Tokyo, true,";

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void untilTheFirstFrameRulesAndTheLogLeaveEveryChoiceOpen(Jdk jdk) {
    try (GameProcess plain = game(jdk).startAndAwait("ready");
        GameProcess game = game(jdk).file(INI, RULES).agent().startAndAwait("ready")) {
      await()
          .until(
              () -> game.logLines().stream().filter(line -> line.contains(" has 3")).count() > 100);
      assertThat(game.client("list").succeeded().out()).containsPattern(game.pid() + " +attached");

      assertThat(step(game, "choose"))
          .isEqualTo(step(plain, "choose"))
          .startsWith(ALWAYS_THE_GAMES)
          .endsWith("7, true]");
      await().until(() -> step(game, "beans").equals("1"));
      assertThat(game.exec("status")).contains("Health:   ok");
    }
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void framesAndReportsLeaveLoggingManagementNetworkingAndGraphicsOpen(Jdk jdk) {
    try (GameProcess game = game(jdk).file(INI, RULES + REPORTS).agent().startAndAwait("ready")) {
      game.awaitLog("Health:   ok");

      assertThat(step(game, "choose")).startsWith(ALWAYS_THE_GAMES);
    }
  }

  private static GameBuilder game(Jdk jdk) {
    return GameProcess.of(LateChooser.class)
        .jdk(jdk)
        .file("hosts", "127.0.0.7 localhost\n")
        .file("catwalk/Config/DefaultGame.ini", "[Hero]\nspeed=3\n")
        .file("catwalk/Saved/Logs/Game.log", "the last run\n");
  }
}
