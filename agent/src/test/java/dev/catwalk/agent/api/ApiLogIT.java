package dev.catwalk.agent.api;

import static dev.catwalk.agent.support.Scripted.logOf;
import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.games.source.SourceGame;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ApiLogIT {
  private static final List<String> VALUES =
      List.of(
          "1234 sees Bob at 0.1",
          "true c 0.1 -9223372036854775808",
          "1 2 null [4] [5] {}",
          "few 1 {}",
          "many 1 2",
          "no {} arguments");
  private static final String HOSTILE =
      "<threw java.lang.StackOverflowError> <threw java.lang.ArithmeticException> chatty";
  private static final List<String> THOUGHTS =
      List.of(
          "LogBrain: Display: > BigBrain{} BigBrain.decide(options=2)",
          "LogBrain: Display:   > BigBrain{} Brain.decide(options=4)",
          "LogBrain: Display:   < BigBrain{} Brain.decide = 3 (T)",
          "LogBrain: Display: < BigBrain{} BigBrain.decide = 3 (T)");

  private static GameBuilder game() {
    return GameProcess.of(SourceGame.class).libraries("catwalk-api");
  }

  private static List<String> prefixed(String prefix) {
    return VALUES.stream().map(line -> prefix + line).toList();
  }

  @Test
  void withoutTheAgentLinesGoToSystemLogger() {
    try (GameProcess game = game().startAndAwait("ready")) {
      Stream.of("values", "hostile", "failure").forEach(name -> step(game, name));
      assertThat(step(game, "levels")).isEqualTo("0");
      assertThat(step(game, "fatal")).isEqualTo("LogAI: Fatal: no way");
      assertThat(step(game, "think")).isEqualTo("3");
      assertThat(game.stderr().lines())
          .containsSubsequence(prefixed("INFO: "))
          .contains("INFO: " + HOSTILE, "WARNING: lost key", "SEVERE: no way")
          .contains("Caused by: java.io.IOException: root");
    }
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void withTheAgentFromTheStartEveryLineIsInTheFile(Jdks.Jdk jdk) {
    try (GameProcess game = game().jdk(jdk).agent().startAndAwait("ready")) {
      game.awaitLog("LogAI: first line");
      assertThat(logOf(game, "values")).isEqualTo(prefixed("LogAI: "));
      assertThat(logOf(game, "hostile"))
          .containsExactly("LogAI: inside toString", "LogAI: " + HOSTILE);
      assertThat(logOf(game, "think")).isEqualTo(THOUGHTS);
      assertThat(logOf(game, "failure"))
          .startsWith(
              "LogAI: Warning: lost key",
              "LogAI: Warning:     java.lang.IllegalStateException: a\\nb")
          .contains("LogAI: Warning:     Caused by: java.io.IOException: root");

      assertThat(logOf(game, "levels")).isEmpty();
      assertThat(game.exec("log LogAI all")).isEqualTo("LogAI: Verbose (its ceiling)");
      assertThat(logOf(game, "levels")).containsExactly("LogAI: Verbose: verbose 1");

      game.exec("log LogAI off");
      assertThat(step(game, "fatal")).isEqualTo("LogAI: Fatal: no way");
      assertThat(game.logLines()).last().asString().endsWith("LogAI: Fatal: no way");
    }
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void aLateAttachTakesOverAndADetachHandsBack(Jdks.Jdk jdk) {
    try (GameProcess game = game().jdk(jdk).startAndAwait("ready")) {
      step(game, "think");
      game.attach("exec=log LogAI Verbose");
      assertThat(logOf(game, "levels")).containsExactly("LogAI: Verbose: verbose 1");
      assertThat(logOf(game, "values")).isEqualTo(prefixed("LogAI: "));
      assertThat(logOf(game, "think")).isEqualTo(THOUGHTS);
      assertThat(game.stderr()).doesNotContain("sees Bob");

      game.exec("detach");
      assertThat(step(game, "levels")).isEqualTo("1");
      step(game, "values");
      assertThat(game.stderr()).contains("INFO: 1234 sees Bob at 0.1");
      await()
          .atMost(Duration.ofSeconds(20))
          .until(() -> !game.jcmd("GC.class_histogram").contains("PrivateLoader"));
    }
  }
}
