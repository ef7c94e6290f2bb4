package dev.catwalk.agent.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.games.hosts.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On the oldest JDK, since Java 24 has no security manager. */
class SecurityManagerIT {
  private static final Jdk JDK = Jdks.all().get(0);

  @TempDir Path folder;

  @BeforeAll
  static void needsAnOldJdk() {
    assumeTrue(JDK.version() < 24, "A security manager needs JDK 17 beside this one");
  }

  @ParameterizedTest(name = "{0}, attached: {1}")
  @CsvSource({"strict, false", "trusting, true"})
  void nothingIsDeniedThoughThePluginMayDoNothing(String policy, boolean attach)
      throws IOException {
    try (GameProcess game = Villages.start(sandbox(policy), attach)) {
      Villages.assertRulesWork(game);
      // The writer thread opens this file.
      game.exec("log json on");
      await()
          .untilAsserted(
              () ->
                  assertThat(game.home().resolve("Saved/Logs/Game.jsonl"))
                      .content()
                      .contains("speed 7"));
      Stream.of(
              "obj dumpall",
              "obj leaks grace=0",
              "set Goblin speed 9",
              "config save",
              "timeline save")
          .forEach(game::exec);
      game.awaitLog("speed 9");
      // Before an attach, the API logs through the JDK, which has a denial of its own.
      assertThat(game.stdout().substring(attach ? game.stdout().indexOf("ready") : 0))
          .doesNotContain("denied");

      assertThatThrownBy(game::jmx).hasStackTraceContaining("No ports here");
      assertThat(game.client("exec", "" + game.pid(), "status").succeeded().out())
          .contains("Health:   ok");
      assertThat(game.exec("trace *#*")).contains("Sandbox#checkPermission");
      Villages.assertPlaysOn(game);
      game.exec("detach");
      Villages.assertPlaysOn(game);
    }
  }

  @Test
  void aPolicyThatDeniesCatwalkGetsOneLineWhoseRemedyWorks() {
    String grant =
        "grant codeBase \""
            + GameProcess.JAR.toUri()
            + "\" { permission java.security.AllPermission; };";
    try (GameProcess game = Villages.start(managed(""), false)) {
      assertThat(game.stderr().lines().filter(line -> line.contains("Catwalk")))
          .singleElement()
          .asString()
          .contains("catwalk.jar", "java.security.AllPermission");
      Villages.assertPlaysOn(game);
    }
    try (GameProcess game = Villages.start(managed(grant), false)) {
      Villages.assertAllWorks(game);
    }
  }

  private GameBuilder sandbox(String policy) throws IOException {
    return GameProcess.of(Sandbox.class)
        .jdk(JDK)
        .jvmArgs("-Djava.security.manager=allow")
        .args(policy, Villages.jar(folder, "", Map.of()), Villages.API);
  }

  private static GameBuilder managed(String policy) {
    return Villages.plain()
        .jdk(JDK)
        .file("policy", policy)
        .jvmArgs("-Djava.security.manager", "-Djava.security.policy=policy");
  }
}
