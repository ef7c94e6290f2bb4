package dev.catwalk.agent.object;

import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.games.attic.Attic;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LeaksIT {
  private static final String LEAKS =
      """
      7 leaked objects in 2 groups.

      Thing x5
        static Attic.MAP -> HashMap
          [*] -> Thing
        such as Bullet

      Scene x1
        static Attic.loader -> Attic$Scene$1
          .this$0 -> Scene
        holding Thing x1
        such as Menu""";

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void onlyWhatIsStillHeldLeaksAndIsGroupedByChain(Jdks.Jdk jdk) {
    try (GameProcess game =
        GameProcess.of(Attic.class)
            .jdk(jdk)
            .agent("exec=track Thing name=label destroy=close")
            .startAndAwait("ready")) {
      assertThat(game.exec("obj leaks grace=0")).isEqualTo("No leaks.");
      step(game, "leak");
      assertThat(game.exec("obj leaks grace=0")).isEqualTo(LEAKS);
      assertThat(game.exec("obj leaks class=Scene grace=0"))
          .startsWith("1 leaked object in 1 group.");
    }
  }

  @Test
  void aLeakFromBeforeTheAttachNeedsACondition() {
    try (GameProcess game = GameProcess.of(Attic.class).startAndAwait("ready")) {
      step(game, "leak");
      game.attach();
      game.exec("track Thing name=label destroy=close");
      assertThat(game.exec("obj leaks"))
          .startsWith("No leaks found.\nToo old to judge: 18 objects");
      game.exec("track Thing destroyed=gone");
      CompletableFuture<String> answer =
          CompletableFuture.supplyAsync(() -> game.exec("obj leaks"));
      await().until(() -> game.exec("status").contains("Grace period"));
      assertThat(answer.join()).isEqualTo(LEAKS);
    }
  }

  private static GameProcess crowdedGame() {
    GameProcess game =
        GameProcess.of(Attic.class)
            .jvmArgs("-Xmx128m", "-XX:+UseG1GC", "-XX:+ExitOnOutOfMemoryError")
            .agent("exec=track Thing name=label")
            .startAndAwait("ready");
    step(game, "makeLongChain");
    step(game, "fill");
    return game;
  }

  @Test
  void aWalkOfANearlyFullHeapGivesUpAndSaysSo() {
    try (GameProcess game = crowdedGame()) {
      assertThat(game.exec("obj refs Far")).startsWith("Incomplete: ");
      assertThat(game.exec("track Link")).contains("Incomplete: ").doesNotContain("OutOfMemory");
      step(game, "leak");
      assertThat(game.isAlive()).isTrue();
    }
  }

  @Test
  void aHeapThatIsFullOfGarbageIsWalkedToTheEnd() {
    try (GameProcess game = crowdedGame()) {
      step(game, "dropBallast");
      assertThat(game.exec("obj refs Far")).endsWith(".next x1000000 -> Far");
    }
  }
}
