package dev.catwalk.agent.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.ToolRun;
import dev.catwalk.games.idle.IdleGame;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersIT {
  @TempDir Path folder;

  @Test
  void theClientReachesAGameWithATmpOfItsOwn() {
    String[] sandbox = {
      "unshare", "-rm", "sh", "-c", "mount -t tmpfs none /tmp && exec \"$@\"", "-"
    };
    List<String> trial = new ArrayList<>(List.of(sandbox));
    trial.addAll(List.of("ls", GameProcess.JAR.toString(), Jdks.current().tool("java")));
    assumeTrue(
        ToolRun.of(GameProcess.TEST_CLASSES, trial).status() == 0,
        "No such sandbox can be made here.");

    try (GameProcess game =
        GameProcess.of(IdleGame.class).through(sandbox).agent().startAndAwait("ready")) {
      assertThat(game.exec("status")).contains("Health:   ok");
      assertThat(new File("/tmp").list())
          .noneMatch(name -> name.startsWith("catwalk-" + game.pid() + "-"));
      assertThat(game.client("list").out()).containsPattern(game.pid() + " +attached");
    }
  }

  @Test
  void aReadOnlyHomeIsNamedAndAllThatNeedsNoFileWorks() {
    GameBuilder builder = Villages.plain().file("catwalk/Saved/Logs/Game.log", "the last run\n");
    // Root writes anywhere until it gives up that right.
    String unprivileged =
        System.getProperty("user.name").equals("root")
            ? "set -- setpriv --bounding-set=-dac_override --inh-caps=-dac_override \"$@\""
            : "true";
    try (GameProcess game =
        builder
            .afterShell("chmod -R a-w catwalk; " + unprivileged)
            .agent("exec=track Goblin")
            .startAndAwait("ready")) {
      try {
        assertRefusedWrites(game);
        assertThat(game.logLines()).containsExactly("the last run");
      } finally {
        ToolRun.of(game.folder(), List.of("chmod", "-R", "u+w", "catwalk"));
      }
    }
  }

  @Test
  void aFullDiskCostsCountedLinesAndNoOlderFile() {
    String saved = "; mine\n".repeat(3000);
    GameBuilder builder = Villages.plain().file("catwalk/Saved/Config/Engine.ini", saved);
    // No file can grow past 16 KiB.
    try (GameProcess game =
        builder
            .afterShell("ulimit -f 32")
            .jvmArgs("-XX:-UsePerfData")
            .agent("exec=track *,exec=trace *#* stack")
            .startAndAwait("ready")) {
      await()
          .until(
              () ->
                  game.exec("status").matches("(?s).* [1-9]\\d* dropped.*Cannot write the log.*"));
      assertThatIllegalStateException()
          .isThrownBy(() -> game.exec("rules save"))
          .withMessageContaining("Saved/Config");
      assertThatIllegalStateException()
          .isThrownBy(() -> game.exec("timeline save"))
          .withMessageContaining("Saved/Reports");

      assertThat(game.home().resolve("Saved/Config/Engine.ini")).hasContent(saved);
      assertThat(game.home().resolve("Saved/Config").toFile().list()).hasSize(1);
      assertThat(game.home().resolve("Saved/Reports")).isEmptyDirectory();
      assertThat(game.stderr()).hasLineCount(1).contains("Game.log");
      Villages.assertPlaysOn(game);
    }
  }

  @Test
  void spacesAndAccentsWorkInThePathsOfTheJarAndTheHome() throws IOException {
    Path odd = Files.createDirectory(folder.resolve("Mes jeux é 100% #1"));
    Path jar = Files.copy(GameProcess.JAR, odd.resolve("cat walk.jar"));
    Files.writeString(
        Files.createDirectory(odd.resolve("Config")).resolve("DefaultEngine.ini"),
        "[Catwalk]\n+Track=Goblin\noops\n");
    try (GameProcess game =
        Villages.plain().jvmArgs("-javaagent:" + jar + "=home=" + odd).startAndAwait("ready")) {
      assertThat(game.exec("status")).contains(odd + "/Config/DefaultEngine.ini:3");
      assertThat(Path.of(game.exec("obj dumpall"))).startsWith(odd).content().contains("Goblin_0");

      game.exec("detach");
      ToolRun.of(
              odd,
              List.of(
                  Jdks.current().tool("java"),
                  "-jar",
                  jar.toString(),
                  "attach",
                  "" + game.pid(),
                  "home=."))
          .succeeded();
      assertThat(odd.resolve("Saved/Logs")).isDirectoryContaining("glob:**/Game-backup-*.log");
    }
  }

  @Test
  void withNoLocaleAWorkingFolderWithAnAccentStillHoldsTheHome() {
    GameBuilder builder =
        Villages.plain().file("é/catwalk/Config/DefaultEngine.ini", "[Catwalk]\n+Track=Goblin\n");
    try (GameProcess game =
        builder.afterShell("cd é").env("LC_ALL", "C").agent().startAndAwait("ready")) {
      assertThat(Path.of(game.exec("obj dumpall"))).content().contains("Goblin_0");
      assertThat(game.folder().resolve("é/catwalk/Saved/Logs/Game.log")).exists();
      assertThat(game.folder().toFile().list()).containsExactly("é");
    }
  }

  @Test
  void gamesThatStartTogetherInOneFolderShareNoFile() {
    GameBuilder builder = Villages.plain().agent("exec=track Goblin,home=" + folder);
    try (GameProcess first = builder.start();
        GameProcess second = builder.start();
        GameProcess third = builder.start()) {
      List<GameProcess> games = List.of(first, second, third);
      games.forEach(game -> game.awaitLine("ready"));

      assertThat(games.parallelStream().map(game -> game.exec("obj dumpall")).toList())
          .doesNotHaveDuplicates();
      games.forEach(game -> game.exec("log tail 1"));
      assertThat(
              folder
                  .resolve("Saved/Logs")
                  .toFile()
                  .listFiles((parent, name) -> name.endsWith(".log")))
          .hasSize(3)
          .allSatisfy(log -> assertThat(log).content().containsOnlyOnce("started."))
          .noneMatch(log -> log.getName().contains("backup"));
    }
  }

  private static void assertRefusedWrites(GameProcess game) {
    await()
        .untilAsserted(
            () -> assertThat(game.stderr()).contains("Cannot write the log", "Saved/Logs"));
    assertThat(game.exec("obj list")).contains("Goblin");
    assertThatIllegalStateException()
        .isThrownBy(() -> game.exec("log tail"))
        .withMessageContaining("could not be written");
    assertThatIllegalStateException()
        .isThrownBy(() -> game.exec("obj dumpall"))
        .withMessageContaining("Saved/Reports");
    Villages.assertPlaysOn(game);
    assertThat(game.stderr()).hasLineCount(1);
  }
}
