package dev.catwalk.agent.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.sun.tools.attach.VirtualMachine;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.SwingGame;
import java.io.File;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;

class ComingAndGoingIT {
  @Test
  void twentyRoundsOfAttachShotAndDetachLeaveNothingAndAShotDelaysNoExit() throws Exception {
    try (GameProcess game =
        GameProcess.of(SwingGame.class).jvmArgs("-XX:TieredStopAtLevel=1").startAndAwait("ready")) {
      ObjectName ours = new ObjectName("catwalk:*");
      game.jmx();
      for (int round = 0; round < 20; round++) {
        load(game);
        assertThat(Path.of(game.exec("shot"))).isNotEmptyFile();
        assertThat(game.jmx().queryNames(ours, null)).isNotEmpty();
        game.exec("detach");
        assertThat(game.jmx().queryNames(ours, null)).isEmpty();
      }
      await().until(() -> !game.jcmd("GC.class_histogram").contains("PrivateLoader"));
      assertThat(game.jcmd("Thread.print")).doesNotContain("Catwalk");

      load(game);
      File shots = game.home().resolve("Saved/Screenshots").toFile();
      FutureTask<String> series = new FutureTask<>(() -> game.exec("shot frames=1000"));
      new Thread(series).start();
      await().until(() -> shots.list().length > 22);
      game.send("quit");

      assertThat(game.awaitExit()).isZero();
      assertThatThrownBy(series::get).hasCauseInstanceOf(IllegalStateException.class);
      assertThat(shots.list()).allMatch(name -> name.matches("ScreenShot\\d{5}\\.png"));
    }
  }

  /** Spares a client's start for each round. */
  private static void load(GameProcess game) throws Exception {
    VirtualMachine jvm = VirtualMachine.attach(Long.toString(game.pid()));
    try {
      jvm.loadAgent(GameProcess.JAR.toString());
    } finally {
      jvm.detach();
    }
  }
}
