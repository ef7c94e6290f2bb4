package dev.catwalk.agent.report;

import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.Demo;
import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.ToolRun;
import dev.catwalk.games.crash.Crasher;
import dev.catwalk.games.oddities.Oddities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BugItIT {
  /** The page after its script has run, without that script and its data. */
  private static String rendered(GameProcess game, String page, String search) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--user-data-dir=" + game.folder().resolve("browser"),
                "--dump-dom"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    command.add(Path.of(page).toUri() + "#" + search);
    String dom = ToolRun.of(game.folder(), command).succeeded().out();
    return dom.substring(0, dom.indexOf("<script id=\"data\""));
  }

  @Test
  void theDemosReportShowsEveryPartAndNothingOfTheEnvironment() throws IOException {
    GameBuilder demo =
        Demo.with("--leak", "--missing-super", "--hitch")
            .env("SECRET", "envsecret")
            .jvmArgs("-Dtoken=argsecret");
    try (GameProcess game = demo.agent("exec=stat dumphitches").startAndAwait("ready")) {
      game.awaitLog("[super]");
      game.awaitLog("NavMesh.rebuild");
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> game.exec("life order class=Enemy").contains(".destroy"));
      game.exec("set Level spawnRate 4");
      String page = game.exec("bugit the <b>door</b> is stuck, hp=3");
      assertThat(Files.readString(Path.of(page)))
          .doesNotContain("envsecret", "argsecret", "http:", "https:");
      assertThat(rendered(game, page, ""))
          .contains(
              "the &lt;b&gt;door&lt;/b&gt; is stuck, hp=3</h1>",
              "<img src=\"data:image/png;base64,iVBOR",
              "frames, oldest on the left",
              "NavMesh.rebuild",
              ">World_0 <",
              ">Level_0 <",
              "NovaEvents.LISTENERS",
              "Bat.beginPlay does not call",
              "Level.spawnRate = 4.0",
              "LogCatwalk: Catwalk");
    }
  }

  @Test
  void aHundredThousandObjectsCanBeSearchedAndNamesStayText() {
    try (GameProcess game =
        GameProcess.of(Oddities.class)
            .agent("exec=track Node name=name outer=parent")
            .startAndAwait("ready")) {
      Stream.of("deep", "tangle", "names").forEach(name -> step(game, name));
      String page = game.exec("bugit");
      assertThat(rendered(game, page, ""))
          .contains("Objects (100010)", " inside", "Node x")
          .hasSizeLessThan(100_000);
      assertThat(rendered(game, page, "n9999")).contains("11 found", "n99998.n99999 ");
      assertThat(rendered(game, page, "%3Cb"))
          .contains("1 found", "&lt;b&gt; ")
          .doesNotContain("<b>");
    }
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void aCrashIsReportedBeforeTheGamesOwnHandlerEndsIt(Jdks.Jdk jdk) {
    try (GameProcess game =
        GameProcess.of(Crasher.class).jdk(jdk).agent("exec=bugit oncrash").start()) {
      assertThat(game.awaitExit()).isEqualTo(7);
      assertThat(game.stdout()).contains("own handler: </script><b>boom");
      assertThat(game.home().resolve("Saved/Reports/BugIt00000.html"))
          .content()
          .contains("IllegalStateException: \\u003C/script>\\u003Cb>boom", "Crasher.main(");
    }
  }
}
