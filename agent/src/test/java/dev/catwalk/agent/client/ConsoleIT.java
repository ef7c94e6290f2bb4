package dev.catwalk.agent.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.Demo;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.agent.support.Tmux;
import dev.catwalk.agent.support.ToolRun;
import dev.catwalk.runtime.command.Word;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ConsoleIT {
  private static final String PROMPT = "\ncatwalk>\\z";
  private static GameProcess game;

  @TempDir Path folder;

  @BeforeAll
  static void startTheDemo() {
    game = Demo.with("--leak").agent().startAndAwait("ready");
  }

  @AfterAll
  static void endTheDemo() {
    game.close();
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void onATerminalItCompletesCancelsFollowsAndRemembers(Jdk jdk) {
    try (Tmux terminal = new Tmux(folder, console(jdk))) {
      terminal.awaitScreen("\\ATab completes.*" + PROMPT);
      terminal.press("geta", "Tab", "her", "Tab", "cloakC", "Tab", "Enter");
      terminal.awaitScreen("(?s)> getall Hero cloakColor *\n.*Hero_0.*" + PROMPT);
      terminal.press("trace Enemy#", "Tab");
      terminal.awaitScreen("Enemy#decide");
      terminal.press("C-c");
      terminal.awaitScreen(PROMPT);

      terminal.press("obj leaks grace=60", "Enter");
      terminal.awaitScreen("\\[[# ]{20}] Grace");
      terminal.press("C-c");
      terminal.awaitScreen("Cancelled." + PROMPT);
      await().untilAsserted(() -> assertThat(game.exec("status")).contains("Running:  nothing"));

      terminal.press("log tail -f", "Enter");
      game.exec("log LogAI Verbose");
      terminal.awaitScreen("(?s)(LogAI: Verbose.*?){24}");
      terminal.press("C-c");
      terminal.awaitScreen("Cancelled." + PROMPT);
      game.exec("log reset");

      terminal.press("stauts", "Enter");
      terminal.awaitScreen("Did you mean status.*" + PROMPT);
      assertThat(terminal.screenWithColours()).contains("\033[31mUnknown command");
      terminal.press("C-d");
      terminal.awaitScreen("exit status 0");
    }
    try (Tmux again = new Tmux(folder, "NO_COLOR=1 " + console(jdk))) {
      again.awaitScreen(PROMPT);
      again.press("Up", "Enter");
      again.awaitScreen("Did you mean status");
      assertThat(again.screenWithColours()).doesNotContain("\033[3");
    }
  }

  @Test
  void fromAPipeItPrintsPlainAnswersAndStopsAtAnError() {
    String script = "printf 'log LogAI\\n\\nstauts\\nstatus\\n' | " + console(Jdks.current());
    ToolRun run = ToolRun.of(folder, List.of("sh", "-c", script));
    assertThat(run.out()).isEqualTo("LogAI: Log\n");
    assertThat(run.err()).startsWith("Line 3: Unknown command");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void execFollowsTheLogWithoutAGapUntilItsReaderEnds() {
    game.exec("trace World#tick category=LogTicks");
    String follow = client(Jdks.current()) + " exec " + game.pid() + " log tail -f 1 LogTicks";
    List<String> lines =
        ToolRun.of(folder, List.of("sh", "-c", follow + " | head -n 100")).out().lines().toList();
    game.exec("untrace World#tick");
    assertThat(lines).hasSize(100);
    assertThat(game.logLines().stream().filter(line -> line.contains("]LogTicks: ")))
        .containsSequence(lines);
  }

  @Test
  void aPlainExecLoadsNothingOfTheConsole() {
    List<String> command =
        List.of(
            Jdks.current().tool("java"),
            "-verbose:class",
            "-jar",
            "" + GameProcess.JAR,
            "exec",
            "" + game.pid(),
            "status");
    assertThat(ToolRun.of(folder, command).succeeded().out())
        .contains("client.Client")
        .doesNotContain("org.jline", "client.Session", "client.Remote", "agent.doctor");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          obj dumpa                     | 'dumpall '
          OBJ LIST cl                   | class=
          obj list -al                  | '-alphasort '
          obj list flags=RF_Public,!RF_Dy | 'flags=RF_Public,!RF_Dynamic '
          log tail LogA                 | 'LogAI '
          log LogAI very                | 'VeryVerbose '
          trace Enem                    | Enemy#
          trace dev.catwalk.demo.Her    | dev.catwalk.demo.Hero#
          trace Hero#tick watch=cloakC  | 'watch=cloakColor '
          track Hero name=outer.oute    | 'name=outer.outer '
          track Hero beginplay=init,beginP | 'beginplay=init,beginPlay '
          obj dump World_0.Level_0.Her  | 'World_0.Level_0.Hero_0 '
          get Hero_0 cloakC             | 'cloakColor '
          key F9 obj refs Wor           | 'World_0 '
          help obj dumpa                | 'dumpall '
          unframe dev                   | 'dev.catwalk.demo.Game#endFrame '
          get "no class!" x             | ''
          """)
  void theGameCompletesAWord(String line, String word) {
    assertThat(game.exec("complete " + new Word(null, line))).isEqualTo(word);
  }

  private static String console(Jdk jdk) {
    return client(jdk) + " console " + game.pid();
  }

  private static String client(Jdk jdk) {
    return "'" + jdk.tool("java") + "' -jar '" + GameProcess.JAR + "'";
  }
}
