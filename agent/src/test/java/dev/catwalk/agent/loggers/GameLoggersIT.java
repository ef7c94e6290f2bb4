package dev.catwalk.agent.loggers;

import static dev.catwalk.agent.support.Scripted.logOf;
import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.games.loggers.Bakery;
import dev.catwalk.games.loggers.Bridged;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameLoggersIT {
  private static final String KNEADS = "town.Baker: Verbose: kneads";
  private static final List<String> USUAL =
      List.of(
          "town.Baker: greets Ann",
          "town.Baker: Error: burns",
          "town.Baker: Error:     java.lang.IllegalStateException: hot",
          "town.Baker: Error:     at Oven.bake(Oven.java:7)");

  private static GameBuilder bakery(String library) {
    return GameProcess.of(Bakery.class).libraries("log4j", "logback", "slf4j", "gdx").args(library);
  }

  private static String printedBy(GameProcess game, String step) {
    int before = game.stdout().length();
    step(game, step);
    return game.stdout().substring(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Jul", "Log4j", "Logback", "LibGdx"})
  void anAttachTakesOverTheLoggersAndDetachGivesThemBack(String library) {
    try (GameProcess game = bakery(library).startAndAwait("ready")) {
      String printed = printedBy(game, "speak");
      String level = step(game, "level");
      assertThat(printed).contains("greets Ann", "done speak: 1").doesNotContain("kneads");
      game.attach("exec=frame Bakery#endFrame");
      if (!library.equals("LibGdx")) {
        assertThat(game.exec("log list")).containsPattern("town.Baker +Log +Log");
      }

      step(game, "endFrame");
      assertThat(logOf(game, "speak")).isEqualTo(USUAL);
      game.awaitLog("[  1]town.Baker: greets Ann");
      assertThat(printedBy(game, "speak")).isEqualTo(printed);
      assertThat(game.stderr()).doesNotContain("burns");

      assertThat(game.exec("log TOWN.baker Verbose")).isEqualTo("town.Baker: Verbose");
      assertThat(game.exec("log global off")).contains("own loggers keep their levels");
      assertThat(logOf(game, "speak")).startsWith(KNEADS).hasSize(5);
      assertThat(printedBy(game, "speak")).containsOnlyOnce("kneads");
      game.exec("log town.Baker off");
      assertThat(logOf(game, "speak")).isEmpty();
      assertThat(printedBy(game, "speak")).doesNotContain("burns", "greets");
      game.exec("log reset");
      assertThat(logOf(game, "speak")).isEqualTo(USUAL);
      assertThat(printedBy(game, "speak")).isEqualTo(printed);
      assertThat(step(game, "level")).isEqualTo(level);

      game.exec("log town Verbose");
      assertThat(logOf(game, "speak")).startsWith(KNEADS);
      assertThat(game.exec("status")).contains("Health:   ok");
      game.exec("detach");
      assertThat(step(game, "level")).isEqualTo(level);
      assertThat(printedBy(game, "speak")).isEqualTo(printed);
      await()
          .atMost(Duration.ofSeconds(30))
          .until(() -> !game.jcmd("GC.class_histogram").contains("PrivateLoader"));
    }
  }

  static Stream<Object[]> librariesOnEachJdk() {
    return Stream.of("Jul", "Log4j", "Logback", "LibGdx")
        .flatMap(library -> Jdks.all().stream().map(jdk -> new Object[] {library, jdk}));
  }

  @ParameterizedTest
  @MethodSource("librariesOnEachJdk")
  void anEarlyLevelWaitsForItsLoggerAndOutlastsTheGamesOwn(String library, Jdks.Jdk jdk) {
    try (GameProcess game =
        bakery(library).jdk(jdk).agent("exec=log town.Baker Verbose").startAndAwait("ready")) {
      assertThat(logOf(game, "speak")).startsWith(KNEADS).hasSize(5);
      assertThat(step(game, "speak")).isEqualTo("1");
      step(game, "hush");
      assertThat(logOf(game, "speak")).startsWith(KNEADS).hasSize(5);
      game.exec("log town.Baker default");
      assertThat(logOf(game, "speak")).isEqualTo(USUAL.subList(1, 4));
      assertThat(game.exec("log town.Baker")).isEqualTo("town.Baker: Error");
      assertThat(game.exec("status")).contains("Health:   ok");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Jul", "Logback"})
  void aLibraryThatTheGameDropsIsCollected(String library) {
    try (GameProcess game = bakery(library).agent("exec=log town Verbose").startAndAwait("ready")) {
      assertThat(logOf(game, "speak")).startsWith(KNEADS);
      await().atMost(Duration.ofSeconds(20)).until(() -> step(game, "unload").equals("true"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Dlog4j2.configurationFile=async.xml",
        "-Dlog4j2.contextSelector=org.apache.logging.log4j.core.async.AsyncLoggerContextSelector"
      })
  void anAsynchronousLog4jsLinesComeOnce(String setting) {
    String configuration =
        """
        <Configuration>
          <Appenders><Console name="out"><PatternLayout pattern="%message%n"/></Console></Appenders>
          <Loggers><AsyncRoot level="INFO"><AppenderRef ref="out"/></AsyncRoot></Loggers>
        </Configuration>
        """;
    try (GameProcess game =
        bakery("Log4j")
            .libraries("disruptor")
            .file("async.xml", configuration)
            .jvmArgs(setting)
            .agent("exec=log town Verbose")
            .startAndAwait("ready")) {
      assertThat(step(game, "speak")).isEqualTo("1");
      game.awaitLine("Oven.bake");
      assertThat(game.exec("log tail town.Baker")).hasLineCount(5).contains(KNEADS);
    }
  }

  @Test
  void theGameSetsItsLibrariesUpItselfAndABridgedLineComesOnce() throws Exception {
    try (GameProcess game =
        GameProcess.of(Bridged.class)
            .libraries("logback", "slf4j")
            .jvmArgs("-Xlog:class+load:file=classes.txt")
            .agent("exec=log town Verbose")
            .startAndAwait("ready")) {
      game.exec("log list");
      assertThat(game.folder().resolve("classes.txt"))
          .content()
          .contains("loggers.GameLoggers")
          .doesNotContainPattern("loggers\\.\\w+Adapter|org\\.slf4j");
      assertThat(step(game, "chooseManager")).isEqualTo("Manager");
      assertThat(logOf(game, "speak")).containsExactly("town.Crier: hear ye");

      ObjectName all = new ObjectName("catwalk:type=Log,category=*");
      game.jmx().getMBeanCount();
      assertThat(game.exec("log list")).contains("town.Crier").doesNotContain("sun.", "javax.");
      assertThat(game.jmx().queryNames(all, null).toString())
          .contains("town.Crier")
          .doesNotContain("sun.", "javax.");
      assertThat(game.exec("log list sun.rmi")).contains("sun.rmi.transport");
    }
  }
}
