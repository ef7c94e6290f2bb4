package dev.catwalk.agent.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.agent.support.ToolRun;
import dev.catwalk.games.idle.IdleGame;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A refusal names the cause and the remedy, and the target never notices. */
class RefusedAttachIT {
  @TempDir Path folder;

  @Test
  void aProcessThatIsNoJvmSurvives() {
    try (GameProcess shell =
        GameProcess.ofCommand("sh", "-c", "echo ready; while read l; do echo echo $l; done")
            .startAndAwait("ready")) {
      assertRefused(shell, attach(shell), "is not a JVM");
    }
  }

  @Test
  void aPidThatNoProcessCanHaveIsNamed() {
    ToolRun run = ToolRun.client(Jdks.current(), folder, "attach", "2147483647");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("No process has pid 2147483647", "list");
  }

  @Test
  void aThreadsIdOrAPidThatOverflowsIsNotTakenForTheGame() {
    try (GameProcess game = start(Jdks.current())) {
      String pid = Long.toString(game.pid());
      String thread =
          Stream.of(new File("/proc/" + pid + "/task").list())
              .filter(id -> !id.equals(pid))
              .findFirst()
              .orElseThrow();
      assertRefused(game, game.client("attach", thread), "is not a JVM");
      assertRefused(
          game, game.client("attach", Long.toString(game.pid() + (1L << 32))), "No process");
    }
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void disabledAttachIsNamedEvenWithoutPerformanceData(Jdk jdk) {
    try (GameProcess game = start(jdk, "-XX:+DisableAttachMechanism", "-XX:-UsePerfData")) {
      assertRefused(game, attach(game), "DisableAttachMechanism", "-javaagent");
    }
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void disabledAgentLoadingIsNamed(Jdk jdk) {
    try (GameProcess game = start(jdk, "-XX:-EnableDynamicAgentLoading")) {
      assertRefused(game, attach(game), "-XX:+EnableDynamicAgentLoading", "-javaagent");
    }
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void reducedSignalsAllowAttachUntilOnlyASignalWouldDo(Jdk jdk) throws IOException {
    try (GameProcess game = start(jdk, "-Xrs")) {
      attach(game).succeeded();
      game.exec("detach");
      Files.delete(Path.of("/tmp/.java_pid" + game.pid()));
      assertRefused(game, attach(game), "-Xrs", "-javaagent");
    }
  }

  @Test
  void aStoppedGameIsRefusedInsteadOfWaitedFor() {
    try (GameProcess game = start(Jdks.current())) {
      ToolRun.of(folder, List.of("sh", "-c", "kill -STOP " + game.pid())).succeeded();
      ToolRun run = attach(game);
      ToolRun.of(folder, List.of("sh", "-c", "kill -CONT " + game.pid())).succeeded();
      assertRefused(game, run, "is stopped");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"detach", "attach", "console", "exec status"})
  void aStoppedGameThatHasCatwalkIsNotWaitedForEither(String command) {
    try (GameProcess game = GameProcess.of(IdleGame.class).agent().startAndAwait("ready")) {
      game.exec("status");
      List<String> words = new ArrayList<>(List.of(command.split(" ", -1)));
      words.add(1, Long.toString(game.pid()));
      ToolRun.of(folder, List.of("sh", "-c", "kill -STOP " + game.pid())).succeeded();
      ToolRun run = game.client(words.toArray(String[]::new));
      ToolRun.of(folder, List.of("sh", "-c", "kill -CONT " + game.pid())).succeeded();

      assertRefused(game, run, "is stopped");
    }
  }

  @Test
  void settingsTooLongForAnAttachAreRefusedButLongCommandsAreNot() {
    try (GameProcess game = start(Jdks.current())) {
      ToolRun run =
          game.client("attach", Long.toString(game.pid()), "ini=Game:[S]:K=" + "x".repeat(1024));
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("too long");
      game.attach("exec=help" + " ".repeat(2000) + "status");
    }
  }

  @Test
  void aJavaWithoutTheAttachModuleSaysSo() {
    try (GameProcess game = start(Jdks.current())) {
      ToolRun run = attach(game, "--limit-modules", "java.instrument");
      assertRefused(game, run, "jdk.attach", "full JDK");
    }
  }

  @Test
  void aSystemWithoutUnixSocketsIsNamed() {
    try (GameProcess game = start(Jdks.current())) {
      ToolRun run =
          attach(
              game,
              "-Djava.nio.channels.spi.SelectorProvider=" + NoSockets.class.getName(),
              "-Xbootclasspath/a:" + GameProcess.TEST_CLASSES);
      assertRefused(game, run, "no Unix-domain socket", "JConsole");
      assertThat(game.stderr()).doesNotContain("LogCatwalk");
    }
  }

  @Test
  void anotherUsersGameIsRefused() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "Only root can run as another user");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    Path jar = Files.copy(GameProcess.JAR, folder.resolve("catwalk.jar"));
    try (GameProcess game = start(Jdks.current())) {
      ToolRun run =
          ToolRun.of(
              folder,
              List.of(
                  "setpriv",
                  "--reuid=65534",
                  "--regid=65534",
                  "--clear-groups",
                  Jdks.current().tool("java"),
                  "-XX:-UsePerfData",
                  "-jar",
                  jar.toString(),
                  "attach",
                  Long.toString(game.pid())));
      assertRefused(game, run, "belongs to the user root", "as that user");
    }
  }

  private static GameProcess start(Jdk jdk, String... flags) {
    return GameProcess.of(IdleGame.class).jdk(jdk).jvmArgs(flags).startAndAwait("ready");
  }

  private ToolRun attach(GameProcess target, String... clientFlags) {
    return ToolRun.client(
        Jdks.current(), List.of(clientFlags), folder, "attach", Long.toString(target.pid()));
  }

  private static void assertRefused(GameProcess target, ToolRun run, String... words) {
    assertThat(run.err()).contains(words).hasLineCount(1);
    assertThat(run.status()).isOne();
    target.ask("alive", "echo alive");
    assertThat(target.stdout()).doesNotContain("thread dump");
  }
}
