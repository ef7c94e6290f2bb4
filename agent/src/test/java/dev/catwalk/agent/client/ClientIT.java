package dev.catwalk.agent.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.agent.support.ToolRun;
import dev.catwalk.games.idle.IdleGame;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClientIT {
  @TempDir Path folder;

  /** Each JDK's client on each JDK's game. */
  static Stream<Arguments> pairs() {
    return Jdks.all().stream()
        .flatMap(client -> Jdks.all().stream().map(game -> Arguments.of(client, game)));
  }

  @ParameterizedTest(name = "client on {0}, game on {1}")
  @MethodSource("pairs")
  void execAttachesAndDetachLeavesNoSocket(Jdk clientJdk, Jdk gameJdk) {
    try (GameProcess game =
        GameProcess.of(IdleGame.class)
            .jdk(gameJdk)
            .jvmArgs("-Djava.io.tmpdir=" + folder)
            .startAndAwait("ready")) {
      ToolRun help = ToolRun.client(clientJdk, folder, "exec", pid(game), "help").succeeded();
      assertThat(help.out()).isEqualTo(game.exec("help") + "\n");
      assertThat(help.err()).isEmpty();
      assertThat(socketFolders(game)).hasSize(1);

      assertThat(ToolRun.client(clientJdk, folder, "detach", pid(game)).succeeded().out())
          .isNotBlank();
      assertThat(socketFolders(game)).isEmpty();
      game.ask("still here", "echo still here");
      assertThat(game.stdout()).isEqualTo("ready\necho still here\n");
    }
  }

  @Test
  void attachTakesItsHomeFromTheClientAndRunsEveryCommandEvenWhenAttachedAlready() {
    try (GameProcess game = GameProcess.of(IdleGame.class).startAndAwait("ready")) {
      ToolRun first =
          client("attach", pid(game), "home=\"mön, home\",exec=trace IdleGame#echo").succeeded();
      assertThat(first.out()).contains("IdleGame", folder + "/mön, home");
      assertThat(game.home()).doesNotExist();

      ToolRun second = client("attach", pid(game), "exec=stauts,exec=untrace all");
      assertThat(second.status()).isEqualTo(2);
      assertThat(second.err()).contains("already attached", "exec=stauts", "Did you mean status?");
      assertThat(game.exec("rules")).doesNotContain("IdleGame");
    }
  }

  @Test
  void aGameStartedWithTheAgentTakesCommandsWithoutAttachAndCleansUpAtExit() {
    try (GameProcess game =
        GameProcess.of(IdleGame.class)
            .agent()
            .jvmArgs("-XX:+DisableAttachMechanism")
            .startAndAwait("ready")) {
      game.exec("status");
      client("exec", pid(game), "trace", "IdleGame#echo", "format=heard {0} just now").succeeded();
      game.ask("hello", "echo hello");
      assertThat(game.awaitLog("hello")).containsPattern("heard .?hello.? just now");

      game.send("quit");
      assertThat(game.awaitExit()).isZero();
      assertThat(socketFolders(game)).isEmpty();
    }
  }

  @Test
  void aKilledGamesSocketGoesAtTheNextList() {
    try (GameProcess game = GameProcess.of(IdleGame.class).agent().startAndAwait("ready")) {
      game.exec("status");
      ProcessHandle.of(game.pid()).orElseThrow().destroyForcibly();
      game.awaitExit();
      client("list").succeeded();
      assertThat(socketFolders(game)).isEmpty();
    }
  }

  @Test
  void aNamePicksOneGameOrIsRefusedWithTheCandidates() throws IOException {
    String name = folder.getFileName().toString();
    try (GameProcess red =
            GameProcess.ofJar(jar(name + " red.jar"))
                .args("--token=secret")
                .startAndAwait("ready");
        GameProcess blue =
            GameProcess.ofJar(jar(name + " blue.jar"))
                .jvmArgs("-XX:-UsePerfData")
                .startAndAwait("ready")) {
      ToolRun ambiguous = client("attach", name);
      assertThat(ambiguous.status()).isOne();
      assertThat(ambiguous.err()).contains("ambiguous", pid(red), pid(blue));

      client("attach", name + " BLUE").succeeded();
      assertThat(client("detach", name + " red").succeeded().out()).contains("not attached");
      assertThat(red.home()).doesNotExist();
      assertThat(client("list").succeeded().out())
          .containsPattern(pid(red) + " +- +" + name + " red.jar \\(.*IdleGame\\)")
          .containsPattern(pid(blue) + " +attached ")
          .doesNotContain("secret");
    }
  }

  @Test
  void theTestsJmxConnectionReachesTheGame() throws Exception {
    try (GameProcess game = GameProcess.of(IdleGame.class).startAndAwait("ready")) {
      assertThat(game.jmx().getAttribute(new ObjectName("java.lang:type=Runtime"), "Pid"))
          .isEqualTo(game.pid());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "atach",
        "attach",
        "exec nothing-here",
        "detach",
        "list all",
        "attach nothing-here hmoe=x"
      })
  void wrongUsageExitsWithTwo(String line) {
    ToolRun run = client(line.isEmpty() ? new String[0] : line.split(" "));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).containsAnyOf("Usage:", "Did you mean");
  }

  @Test
  void helpAndVersionGoToStandardOutput() {
    assertThat(client("--help").succeeded().out()).contains("attach TARGET [OPTIONS]");
    assertThat(client("--version").succeeded().out()).matches("Catwalk \\d+\\.\\d+\\.\\d+\\S*\n");
  }

  private ToolRun client(String... arguments) {
    return ToolRun.client(Jdks.current(), folder, arguments);
  }

  private Path jar(String name) throws IOException {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.putValue("Manifest-Version", "1.0");
    attributes.putValue("Main-Class", IdleGame.class.getName());
    attributes.putValue(
        "Class-Path",
        IdleGame.class.getProtectionDomain().getCodeSource().getLocation().toString());
    new JarOutputStream(Files.newOutputStream(folder.resolve(name)), manifest).close();
    return folder.resolve(name);
  }

  private static String pid(GameProcess game) {
    return Long.toString(game.pid());
  }

  private static List<String> socketFolders(GameProcess game) {
    return List.of(
        new File("/tmp").list((parent, name) -> name.startsWith("catwalk-" + game.pid() + "-")));
  }
}
