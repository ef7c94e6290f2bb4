package dev.catwalk.agent.log;

import static dev.catwalk.agent.support.Scripted.logOf;
import static dev.catwalk.agent.support.Scripted.step;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.loggers.Chorus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.management.Attribute;
import javax.management.ObjectName;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogIT {
  private static GameProcess game;

  @BeforeAll
  static void start() {
    game =
        GameProcess.of(Chorus.class)
            .file(
                "catwalk/Config/DefaultEngine.ini",
                """
                [Catwalk]
                +Trace=Chorus#say category=LogSay format={0}
                +Trace=Chorus#fail category=LogFail ceiling=Verbose
                +Exec=log json on
                [Core.Log]
                LogSay=Error
                LogFail=Warning
                """)
            .agent("exec=log LogSay Verbose")
            .startAndAwait("ready");
  }

  @AfterAll
  static void stop() {
    game.close();
  }

  @AfterEach
  void reset() {
    game.exec("log reset");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "log list|Verbose|Warning",
        "LOG logsay display|Display|Warning",
        "log LogSay Fatal|Fatal|Warning",
        "log LogSay NoLogging, LogFail Error|NoLogging|Error",
        "log LogSay all, LogFail VeryVerbose|VeryVerbose|Verbose (its ceiling)",
        "log LogSay off|NoLogging|Warning",
        "log LogSay off; log LogSay on|Verbose|Warning",
        "log LogSay default|Log|Warning",
        "log LogSay only|Verbose|NoLogging",
        "log LogSay break|Verbose, break|Warning",
        "log LogSay break; log LogSay break|Verbose|Warning",
        "log global Error|Error|Error",
        "log global Error; log LogSay Log|Log|Error",
        "log global off; log global on|Verbose|Warning",
        "log global default|Log|Log",
        "log global off; log LogSay break; log reset|Verbose|Warning",
      })
  void eachFormOfTheCommandSetsItsLevels(String commands, String say, String fail) {
    Stream.of(commands.split(";")).forEach(game::exec);
    assertThat(game.exec("log LogSay")).isEqualTo("LogSay: " + say);
    assertThat(game.exec("log LogFail")).isEqualTo("LogFail: " + fail);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"log LogSay off, LogFail Loud", "log LogSay off,", "log tail 0", "log json maybe"})
  void aBadCommandChangesNothing(String command) {
    assertThatThrownBy(() -> game.exec(command)).isInstanceOf(IllegalArgumentException.class);
    assertThat(game.exec("log LogSay")).isEqualTo("LogSay: Verbose");
  }

  @Test
  void aLevelWaitsForItsCategory() {
    assertThat(game.exec("log LogLater Error")).contains("waits");
    assertThat(game.exec("log list later")).contains("waits").doesNotContain("LogSay");
    game.exec("trace Chorus#sing category=LogLater");
    assertThat(game.exec("log LogLater")).isEqualTo("LogLater: Error");
  }

  @Test
  void tailShowsTheLastLinesOfOneCategory() {
    step(game, "shortLine");
    step(game, "shortLine");
    assertThat(game.exec("log tail 2 logsay")).hasLineCount(2).contains("LogSay: a \"b\"");
    assertThat(game.exec("log tail LogCatwalk")).contains("started.").doesNotContain("LogSay:");
  }

  @Test
  void aHugeLineIsCutBetweenCharacters() {
    assertThat(logOf(game, "longLine"))
        .singleElement()
        .asString()
        .endsWith("\u00e9 [cut at 64 KiB]");
    assertThat(game.awaitLog("[cut at").getBytes(UTF_8).length).isBetween(65_530, 65_536);
  }

  @Test
  void aCategorysMBeanSetsItsLevelAndCountsItsLines() throws Exception {
    ObjectName name = new ObjectName("catwalk:type=Log,category=LogSay");
    game.exec("log tail");
    long before = (Long) game.jmx().getAttribute(name, "Lines");
    assertThat(logOf(game, "shortLine")).hasSize(1);
    game.jmx().setAttribute(name, new Attribute("Verbosity", "warning"));
    assertThat(logOf(game, "shortLine")).isEmpty();
    assertThat(game.jmx().getAttribute(name, "Verbosity")).isEqualTo("Warning");
    assertThat(game.jmx().getAttribute(name, "Lines")).isEqualTo(before + 1);
  }

  @Test
  void theJsonLogHasEachLineFromTheFirstUntilItIsSwitchedOff() throws IOException {
    logOf(game, "shortLine");
    List<Map<String, String>> lines = jsonLines();
    assertThat(lines).hasSameSizeAs(game.logLines());
    assertThat(lines.get(0).get("message")).endsWith("started.");
    Map<String, String> last = lines.get(lines.size() - 1);
    assertThat(Instant.parse(last.remove("time"))).isAfter(Instant.now().minusSeconds(600));
    assertThat(last)
        .isEqualTo(
            Map.of(
                "frame",
                "0",
                "thread",
                "main",
                "category",
                "LogSay",
                "level",
                "Log",
                "message",
                "a \"b\" \\ \u00e9"));

    game.exec("log json off");
    logOf(game, "shortLine");
    assertThat(game.exec("log json on")).endsWith("Game.jsonl");
    logOf(game, "shortLine");
    assertThat(jsonLines()).hasSize(lines.size() + 1);
  }

  @Test
  void aSecondProcessGetsItsOwnFileAndARestartKeepsTheLastOne() throws IOException {
    Path logs = game.home().resolve("Saved/Logs");
    for (int run = 0; run < 2; run++) {
      try (GameProcess second =
          GameProcess.of(Chorus.class).agent("home=" + game.home()).startAndAwait("ready")) {
        assertThat(second.exec("status")).contains("Game_2.log");
      }
    }
    assertThat(logs.resolve("Game_2.log")).content().containsOnlyOnce("started.");
    assertThat(logs)
        .isDirectoryContaining("glob:**/Game_2-backup-*.log")
        .isDirectoryNotContaining("glob:**/Game-backup-*");
  }

  private static List<Map<String, String>> jsonLines() throws IOException {
    List<Map<String, String>> lines = new ArrayList<>();
    for (String text : Files.readAllLines(game.home().resolve("Saved/Logs/Game.jsonl"))) {
      Map<String, String> fields = new HashMap<>();
      try (JsonParser json = new JsonFactory().createParser(text)) {
        json.nextToken();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
          json.nextToken();
          fields.put(name, json.getText());
        }
      }
      lines.add(fields);
    }
    return lines;
  }
}
