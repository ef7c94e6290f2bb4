package dev.catwalk.agent.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.agent.support.LoopbackJmx;
import dev.catwalk.agent.support.Tmux;
import dev.catwalk.agent.support.ToolRun;
import dev.catwalk.games.idle.IdleGame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows docs/security.md, on loopback. */
class RemoteIT {
  @TempDir Path folder;
  private String port;

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void theRecipeAdmitsOnlyTheRightPasswordOverTls(Jdk jdk) throws Exception {
    String manual = Files.readString(GameProcess.JAR.resolveSibling("../../docs/security.md"));
    String recipe = manual.split("```(sh)?", -1)[1];
    port = LoopbackJmx.freePort();
    try (GameProcess game =
        GameProcess.of(IdleGame.class).jdk(jdk).agent().startAndAwait("ready")) {
      String settings =
          "PATH='%s':$PATH HOST=127.0.0.1 PORT=%s PID=%d".formatted(jdk.tool(""), port, game.pid());
      ToolRun.of(folder, List.of("sh", "-ec", settings + recipe)).succeeded();

      ToolRun status = exec(jdk, "game.pem", "password.txt", "status").succeeded();
      assertThat(status.out()).contains(game.home().toString());
      assertThat(status.err()).isEmpty();
      assertThat(exec(jdk, "game.pem", "password.txt", "stauts").status()).isEqualTo(2);
      assertThat(exec(jdk, "game.pem", "store.txt", "status").err()).contains("refused dev");

      String another = "mkdir other; cd other\n" + recipe.substring(0, recipe.indexOf("echo"));
      ToolRun.of(folder, List.of("sh", "-ec", settings + "\n" + another)).succeeded();
      assertThat(exec(jdk, "other/game.pem", "password.txt", "status").err())
          .contains("is not the game of", "No password was sent");

      String console = "'%s' -jar '%s' console --url 127.0.0.1:%s --cert game.pem --user dev";
      try (Tmux terminal =
          new Tmux(folder, console.formatted(jdk.tool("java"), GameProcess.JAR, port))) {
        String password = Files.readString(folder.resolve("password.txt")).strip();
        terminal.awaitScreen("Password of dev");
        terminal.press(password, "Enter");
        terminal.awaitScreen("catwalk>");
        terminal.press("members IdleG", "Tab", "Enter");
        terminal.awaitScreen("void echo");
        assertThat(terminal.screen()).doesNotContain(password);
        game.jcmd("ManagementAgent.stop");
        terminal.press("status", "Enter");
        terminal.awaitScreen("(?s)was lost.*exit status 1");
      }

      port = game.jmxAddress().toString().replaceAll(".*:|/jmxrmi", "");
      assertThat(exec(jdk, "game.pem", "password.txt", "status").err())
          .contains("not a JMX port with TLS");
    }
  }

  private ToolRun exec(Jdk jdk, String certificate, String passwordFile, String command) {
    return ToolRun.client(
        jdk,
        folder,
        "exec",
        "--url",
        "127.0.0.1:" + port,
        "--cert",
        certificate,
        "--user",
        "dev",
        "--password-file",
        passwordFile,
        command);
  }
}
