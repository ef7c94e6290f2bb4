package dev.catwalk.agent.toolkit;

import static dev.catwalk.agent.toolkit.Pictures.assertConsecutive;
import static dev.catwalk.agent.toolkit.Pictures.assertTestCard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.SoftwareGame;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameRuleIT {
  private static GameProcess game;

  @BeforeAll
  static void start() {
    game =
        GameProcess.of(SoftwareGame.class)
            .jvmArgs("-Xmx64m", "-Djava.awt.headless=true")
            .agent()
            .startAndAwait("ready");
  }

  @AfterAll
  static void stop() {
    game.close();
  }

  @BeforeEach
  void nameTheFrame() {
    game.exec("frame Loop#step image=screen");
  }

  @Test
  void anOverrideAndItsSuperCallAreOneFrame() {
    assertConsecutive(game.exec("shot frames=5"), 5);
  }

  @Test
  void aHundredRequestsAtOnceGetAFileEach() throws Exception {
    ExecutorService callers = Executors.newFixedThreadPool(100);
    Set<String> files = new HashSet<>();
    try {
      Callable<String> shot = () -> game.exec("shot");
      for (Future<String> file : callers.invokeAll(Collections.nCopies(100, shot))) {
        files.add(file.get());
      }
    } finally {
      callers.shutdown();
    }
    assertThat(files).hasSize(100).allSatisfy(file -> assertTestCard(file));
  }

  @Test
  void aSeriesPastTheMemoryBoundIsRefusedAndSeriesWithinItKeepWorking() {
    assertThatThrownBy(() -> game.exec("shot frames=100")).hasMessageContaining("Ask for fewer");
    for (int i = 0; i < 3; i++) {
      assertConsecutive(game.exec("shot frames=25"), 25);
    }
  }

  @Test
  void aNameThatIsTakenGetsANumber() {
    String first = game.exec("shot filename=boss.png");
    int frame = assertTestCard(first);

    assertThat(first).isEqualTo(game.home().resolve("Saved/Screenshots/boss.png").toString());
    assertThat(game.exec("shot filename=boss")).endsWith("boss00000.png");
    assertThat(assertTestCard(first)).isEqualTo(frame);
  }

  @ParameterizedTest
  @ValueSource(strings = {"../../x", "a/b", "..\\x", "C:x", "..", ".png"})
  void aNameOutsideTheFolderIsRefused(String name) {
    assertThatThrownBy(() -> game.exec("shot filename=" + name))
        .hasMessageContaining("inside the Screenshots folder");
  }

  @Test
  void withNoSourceTheRefusalNamesTheRule() {
    game.exec("unframe all");
    assertThatThrownBy(() -> game.exec("shot")).hasMessageContaining("frame CLASS#METHOD image=");
  }

  @Test
  void aMemberThatIsNoImageIsRefused() {
    assertThatThrownBy(() -> game.exec("frame Loop#step image=scren"))
        .hasMessageContaining("screen");
    game.exec("frame Loop#step image=frame");
    assertThatThrownBy(() -> game.exec("shot")).hasMessageContaining("java.awt.Image");
  }

  @Test
  void noAdapterLoadsInAGameWithNoToolkit() {
    assertThat(game.jcmd("VM.class_hierarchy"))
        .contains("toolkit.Toolkits")
        .doesNotContain("toolkit.gl.", "toolkit.awt.", "toolkit.fx.");
  }

  @Test
  void framesCountWithoutTheDesktopModule() {
    try (GameProcess server =
        GameProcess.of(SoftwareGame.class)
            .jvmArgs("--limit-modules=java.base,java.instrument,java.management")
            .args("blind")
            .agent("exec=frame Loop#step")
            .startAndAwait("ready")) {
      await().until(() -> server.exec("status").contains("frame Loop#step"));
      assertThatThrownBy(() -> server.exec("shot")).hasMessageContaining("image=MEMBER");
    }
  }
}
