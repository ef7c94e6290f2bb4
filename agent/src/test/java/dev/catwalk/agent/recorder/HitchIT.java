package dev.catwalk.agent.recorder;

import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.Demo;
import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.games.GdxGame;
import dev.catwalk.games.GlfwGame;
import dev.catwalk.games.SwingGame;
import dev.catwalk.games.server.Server;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.management.Attribute;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HitchIT {
  private static final Duration PATIENCE = Duration.ofSeconds(40);

  @Test
  void oneCommandFindsTheDemosHitch() {
    try (GameProcess game = Demo.with("--hitch").agent().startAndAwait("ready")) {
      assertThat(game.exec("stat dumphitches")).contains("over 60 ms");

      assertThat(game.awaitLog("Likely cause: NavMesh.rebuild")).contains("LogHitch: Warning: ");
      awaitAnswer(game, "stat dumphitches", "NavMesh.rebuild");
      Path saved = Path.of(game.awaitLog("Timeline: ").split("Timeline: ", -1)[1]);
      assertThat(saved).content().contains("\"Frame\"", "Hitch: frame");
      assertThat(game.exec("stat unit")).containsPattern("Rate: +[1-9]").contains("Game#endFrame");
      game.exec("trace NavMesh#update");
      game.awaitLog("< NavMesh");
      assertThat(Path.of(game.exec("timeline save")))
          .hasParent(game.home().resolve("Saved/Reports"))
          .content()
          .contains("NavMesh.rebuild", "\"cat\":\"lifecycle\"", "\"cat\":\"object\"")
          .contains("\"ph\":\"X\",\"name\":\"NavMesh.update\"", "\"cat\":\"log\"");
    }
  }

  @Test
  void aServersRestIsNoHitchButItsSlowTickIsAnnounced() throws Exception {
    try (GameProcess game = server(500).startAndAwait("ready")) {
      ObjectName frames = new ObjectName("catwalk:type=Frames");
      await().atMost(PATIENCE).until(() -> game.jmx().isRegistered(frames));
      List<String> heard = new CopyOnWriteArrayList<>();
      game.jmx().addNotificationListener(frames, (n, h) -> heard.add(n.getMessage()), null, null);
      await()
          .atMost(PATIENCE)
          .until(() -> (long) game.jmx().getAttribute(frames, "FrameCount") > 2);
      game.jmx().setAttribute(frames, new Attribute("HitchThresholdMillis", 300));
      await()
          .atMost(PATIENCE)
          .until(() -> (long) game.jmx().getAttribute(frames, "FrameCount") > 10);
      assertThat(game.jmx().getAttribute(frames, "Hitches")).isEqualTo(0L);

      step(game, "save");

      await().atMost(PATIENCE).until(() -> !heard.isEmpty());
      assertThat(heard).singleElement().asString().contains("Likely cause: Server.rest");
      assertThat(game.awaitLog("Server.writeWorld")).contains("at ");
      assertThat((double) game.jmx().getAttribute(frames, "FrameMillisMax")).isGreaterThan(600);
      assertThatThrownBy(() -> game.exec("stat dumphitches 0")).hasMessageContaining("from 1 to");
      game.exec("stat dumphitches off");
      assertThat(game.jcmd("Thread.print")).doesNotContain("Catwalk hitches");
    }
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void aCollectionIsNamedAndOurOwnIsAdmitted(Jdks.Jdk jdk) {
    GameBuilder server = server(2).jdk(jdk).jvmArgs("-XX:+UseSerialGC", "-Xmx512m");
    try (GameProcess game = server.startAndAwait("ready")) {
      awaitAnswer(game, "stat unit", "ms in all");
      step(game, "fill");
      game.exec("stat dumphitches 25");

      repeatUntilListed(game, () -> step(game, "collect"), "cause: garbage collection.*System.gc");
      repeatUntilListed(game, () -> game.exec("obj gc"), "cause: Catwalk itself \\(.*obj gc");

      assertThat(step(game, "logManager")).isEqualTo("LateLogManager");
      assertThat(game.jcmd("GC.class_histogram")).doesNotContain("JmxMBeanServer");
      game.exec("timeline save");
      game.exec("detach");
      await()
          .atMost(PATIENCE)
          .until(() -> !game.jcmd("GC.class_histogram").contains("PrivateLoader"));
    }
  }

  @Test
  void aHungGameStillAnswersQueriesAndShowsItsStackForTheRest() {
    try (GameProcess game = server(10).startAndAwait("ready")) {
      game.exec("track Server");
      game.exec("frame Server#tick image=image");
      awaitAnswer(game, "obj list class=Server", "Server_0");
      awaitAnswer(game, "stat unit", "ms in all");
      await().until(() -> !game.exec("status").contains("no source yet"));
      game.exec("stat dumphitches 1000");
      step(game, "hang");

      assertThat(game.exec("obj list class=Server")).contains("Server_0");
      assertThat(game.exec("status")).contains("frame Server#tick");
      assertThat(game.exec("get Server_0 players")).endsWith("= 3");
      List<CompletableFuture<String>> refused =
          Stream.of("set Server_0 players 4", "shot", "get Server_0 seatsLeft()")
              .map(line -> CompletableFuture.supplyAsync(() -> game.exec(line), HitchIT::start))
              .toList();
      for (CompletableFuture<String> answer : refused) {
        assertThatThrownBy(answer::join).hasMessageContainingAll("within 5 s", "waitForever");
      }
      assertThat(game.awaitLog("is still running after")).contains("Server.waitForever");

      step(game, "resume");
      assertThat(game.exec("get Server_0 seatsLeft()")).endsWith("= 5");
      assertThat(game.exec("stat dumphitches off")).contains("1 hitch so far");
    }
  }

  @Test
  void anIdleSwingGameHasNoHitch() {
    assertIdlingIsNoHitch(GameProcess.of(SwingGame.class));
  }

  @Test
  void aGlfwGameThatWaitsForEventsHasNoHitch() {
    assertIdlingIsNoHitch(GameProcess.of(GlfwGame.class).libraries("lwjgl").args("waits"));
  }

  @Test
  void aLibGdxGameThatDrawsOnDemandHasNoHitch() {
    assertIdlingIsNoHitch(
        GameProcess.of(GdxGame.class).libraries("gdx", "lwjgl", "jorbis", "jlayer").args("idle"));
  }

  /** The wait is long enough for idle time to be taken for a hang. */
  private static void assertIdlingIsNoHitch(GameBuilder builder) {
    try (GameProcess game = builder.agent().startAndAwait("ready")) {
      game.exec("shot");
      game.exec("stat dumphitches 2000");
      await()
          .during(Duration.ofSeconds(6))
          .atMost(PATIENCE)
          .until(() -> game.exec("stat unit").contains("Hitches: 0 over"));
      game.exec("shot frames=2");
      assertThat(game.exec("stat unit")).doesNotContain(" 0 frames from");
      assertThat(game.exec("stat dumphitches off")).contains("0 hitches so far");
    }
  }

  private static void start(Runnable task) {
    new Thread(task).start();
  }

  private static GameBuilder server(int restMillis) {
    return GameProcess.of(Server.class)
        .agent("exec=frame Server#tick")
        .args(Integer.toString(restMillis));
  }

  private static void awaitAnswer(GameProcess game, String command, String text) {
    await().atMost(PATIENCE).untilAsserted(() -> assertThat(game.exec(command)).contains(text));
  }

  private static void repeatUntilListed(GameProcess game, Runnable cause, String pattern) {
    await()
        .atMost(PATIENCE)
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofSeconds(1))
        .untilAsserted(
            () -> {
              String listed = game.exec("stat dumphitches");
              cause.run();
              assertThat(listed).containsPattern(pattern);
            });
  }
}
