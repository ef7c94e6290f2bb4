package dev.catwalk.agent.object;

import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.churn.Flood;
import dev.catwalk.games.churn.ModHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tracking must not cost the game its heap. */
class MemoryIT {
  @ParameterizedTest
  @CsvSource({"G1, track Spark", "Serial, track Spark", "G1, track Spark tick=tick"})
  void aFloodOfObjectsLeavesTheHeapFreeAndTheSurvivorsListed(String collector, String rule)
      throws IOException {
    try (GameProcess game =
        GameProcess.of(Flood.class)
            .jvmArgs("-Xmx96m", "-XX:+Use" + collector + "GC", "-XX:+ExitOnOutOfMemoryError")
            .agent("exec=" + rule)
            .startAndAwait("ready")) {
      assertThat(step(game, "flood")).isEqualTo("kept " + Flood.MADE / Flood.KEEP_EVERY);
      game.exec("obj gc");
      assertThat(Files.readAllLines(Path.of(game.exec("obj dumpall"))))
          .hasSize(Flood.MADE / Flood.KEEP_EVERY);
    }
  }

  @Test
  void aDroppedModIsUnloadedThoughItsObjectsAreRemembered() {
    try (GameProcess game =
        GameProcess.of(ModHost.class)
            .agent("exec=track Pet beginplay=spawn tick=tick destroy=destroy")
            .startAndAwait("ready")) {
      step(game, "play");
      await().atMost(Duration.ofSeconds(20)).until(() -> step(game, "unloaded").equals("true"));
      assertThat(game.exec("life Pet_0"))
          .contains("beginplay", "first tick", "destroy", "collected");
    }
  }
}
