package dev.catwalk.agent;

import static dev.catwalk.agent.support.Scripted.logOf;
import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.games.arena.Arena;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DetachIT {
  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void detachRestoresTheBytecodeAndUnloadsCatwalk(Jdks.Jdk jdk) {
    try (GameProcess game = GameProcess.of(Arena.class).jdk(jdk).startAndAwait("ready")) {
      String plain = step(game, "codeOffset");
      for (int round = 0; round < 2; round++) {
        game.attach(
            "exec=track Fighter tick=move,exec=trace Arena#*,exec=trace Fighter#* watch=hp");
        assertThat(step(game, "codeOffset")).isNotEqualTo(plain);
        assertThat(logOf(game, "move")).hasSize(6);
        game.exec("obj dumpall -json");
        game.exec("suggest");
        game.exec("presets off");
        game.exec("track Fighter destroyed=hp>-1000");
        game.exec("obj leaks grace=0");
        game.exec("obj refs 0");
        Stream.of(
                "obj dumpall -json",
                "obj list class=Fighter -csv",
                "obj tree",
                "obj classes",
                "obj dump Knight_0",
                "getall Fighter hp",
                "sync Arena#fight",
                "set Knight_0 position.x 3",
                "suggest",
                "presets off",
                "life order",
                "life Knight_0",
                "life check",
                "stat ticks",
                "stat unit",
                "stat dumphitches",
                "timeline save",
                "key F9 status",
                "bugit oncrash",
                "help",
                "status",
                "rules")
            .forEach(game::exec);
        assertThat(game.jcmd("GC.class_histogram")).contains("PrivateLoader");

        game.exec("detach");
        assertThat(step(game, "codeOffset")).isEqualTo(plain);
        await()
            .atMost(Duration.ofSeconds(10))
            .until(() -> !game.jcmd("GC.class_histogram").contains("PrivateLoader"));
        assertThat(game.jcmd("Thread.print")).doesNotContain("Catwalk");
      }
    }
  }
}
