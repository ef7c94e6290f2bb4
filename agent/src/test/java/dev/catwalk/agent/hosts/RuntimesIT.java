package dev.catwalk.agent.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.agent.support.ToolRun;
import dev.catwalk.games.hosts.OldJava;
import dev.catwalk.games.hosts.Plugins;
import dev.catwalk.games.hosts.Stampede;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuntimesIT {
  @TempDir Path folder;

  @Test
  void aRuntimeOfTwoModulesRunsRulesTheLogAndTheClient() {
    Jdk trimmed = new Jdk(Jdks.current().version(), folder.resolve("runtime"));
    ToolRun.of(
            folder,
            List.of(
                Jdks.current().tool("jlink"),
                "-J-XX:TieredStopAtLevel=1",
                "--add-modules",
                "java.instrument",
                "--output",
                "runtime"))
        .succeeded();
    try (GameProcess game = Villages.start(Villages.plain().jdk(trimmed), false)) {
      Villages.assertRulesWork(game);
      Stream.of(
              "obj dumpall -json",
              "obj leaks grace=0",
              "log json on",
              "suggest",
              "stat unit",
              "stat dumphitches",
              "timeline save",
              "config save",
              "rules save")
          .forEach(game::exec);
      assertThatIllegalStateException()
          .isThrownBy(() -> game.exec("shot"))
          .withMessageContaining("no window");

      assertThat(game.client("exec", "" + game.pid(), "status").succeeded().out())
          .contains("1 problem", "java.management");
      assertThat(game.client("list").succeeded().out()).containsPattern(game.pid() + " +attached");
      assertThat(game.stderr()).hasLineCount(1).contains("java.management");

      game.client("detach", "" + game.pid()).succeeded();
      ToolRun.client(Jdks.current(), folder, "attach", "" + game.pid()).succeeded();
      Villages.assertRulesWork(game);
    }
  }

  @Test
  void anOldJavaCanLoadTheEntryPointAndGetsOneLine() throws IOException {
    try (ZipFile jar = new ZipFile(GameProcess.JAR.toFile())) {
      assertThat(jar.stream().filter(entry -> entry.getName().endsWith(".class")))
          .isNotEmpty()
          .allSatisfy(
              entry -> assertThat(jar.getInputStream(entry).readNBytes(8)[7]).isEqualTo((byte) 52));
    }
    try (GameProcess game = GameProcess.of(OldJava.class).classPath(GameProcess.JAR).start()) {
      assertThat(game.awaitExit()).isZero();
      assertThat(game.stdout()).isEqualTo("playing\n");
      assertThat(game.stderr()).hasLineCount(1).contains("Java 17 or later", "1.8");
    }
  }

  @Test
  void aSecondAgentFlagGetsOneLine() {
    try (GameProcess game = Villages.start(Villages.plain().agent(), false)) {
      Villages.assertAllWorks(game);
      assertThat(game.stderr()).hasLineCount(1).contains("already");
    }
  }

  @Test
  void twentyColdStartsWithEightLoadingThreadsAllFinish() {
    for (int round = 0; round < 20; round++) {
      try (GameProcess game =
          GameProcess.of(Stampede.class)
              .jdk(Jdks.all().get(round % Jdks.all().size()))
              .jvmArgs("-XX:TieredStopAtLevel=1")
              .agent(
                  "exec=trace Bull#run,exec=trace org.hamcrest.core.*#*,exec=track org.hamcrest.Matcher")
              .args(GameBuilder.jarsNamed("hamcrest").get(0), "" + round)
              .start()) {
        assertThat(game.awaitExit()).as("%s", game).isZero();
        assertThat(game.stdout()).matches("missed 0 of \\d{3}\n");
        assertThat(game.stderr()).isEmpty();
        assertThat(game.logLines())
            .filteredOn(line -> line.contains("> ") && line.contains(".run()"))
            .hasSize(8);
      }
    }
  }

  @Test
  void theWidestRulesWorkOrAreRefusedAndTheGamePlaysOn() throws IOException {
    // The host's class loader is among what gets woven.
    GameBuilder host =
        GameProcess.of(Plugins.class)
            .args("isolated", Villages.jar(folder, "", Map.of()), Villages.API);
    try (GameProcess game =
        host.agent("exec=trace *#*,exec=trace *#new,exec=track *").startAndAwait("ready")) {
      for (String rule :
          List.of(
              "trace java.lang.*#*",
              "track java.lang.Object",
              "trace java.util.*#*",
              "bind java.lang.String",
              "frame java.lang.Thread#sleep")) {
        String answer;
        try {
          answer = game.exec(rule);
        } catch (IllegalArgumentException refusal) {
          answer = refusal.getMessage();
        }
        assertThat(answer).as(rule).contains("java.base");
        Villages.assertPlaysOn(game);
      }
      assertThat(game.exec("trace *#*"))
          .contains("Wove", "Loader#loadClass")
          .doesNotContain("dev.catwalk.api", "dev.catwalk.boot");
      game.awaitLog("Goblin.hit(");
      assertThat(game.exec("obj list")).contains("Goblin", "Blow");
      Villages.assertPlaysOn(game);
      assertThat(game.exec("status")).contains("Health:   ok");
      game.exec("detach");
      Villages.assertPlaysOn(game);
    }
  }
}
