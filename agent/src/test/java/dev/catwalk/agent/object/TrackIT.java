package dev.catwalk.agent.object;

import static dev.catwalk.agent.support.Scripted.logOf;
import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.games.town.Town;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TrackIT {
  private static final String RULE = "track Thing name=label outer=parent init=open destroy=close";

  private static List<String> dump(GameProcess game) throws IOException {
    return Files.readAllLines(Path.of(game.exec("obj dumpall")));
  }

  private static List<String> withoutIndexes(List<String> rows) {
    return rows.stream().map(row -> row.replaceFirst("^\\[\\d+], ", "")).toList();
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void attachingFindsOlderObjectsAndRunsNoInitialiser(Jdks.Jdk jdk) throws IOException {
    try (GameProcess game = GameProcess.of(Town.class).jdk(jdk).startAndAwait("ready")) {
      game.attach();
      assertThat(game.exec(RULE)).startsWith("Tracking 4 objects of 3 classes.");
      assertThat(withoutIndexes(dump(game)))
          .containsExactlyInAnyOrder(
              "<Place>, World, , +RF_Public",
              "<Place>, Pocket, ->(World), +RF_Public",
              "<House>, House_0, ->(World), +RF_Public",
              "<Lamp>, Lamp_0, ->(House_0)->(World), RF_NoFlags");
      assertThat(game.stdout()).doesNotContain("initialiser ran");
      assertThat(game.exec("untrack Thing")).startsWith("Removed: track Thing");
      assertThat(game.exec("obj list")).contains("0 objects", "Nothing is tracked");
    }
  }

  @Test
  void anObjectsRowFollowsItFromConstructionToCollection() throws IOException {
    try (GameProcess game =
        GameProcess.of(Town.class).agent("exec=" + RULE).startAndAwait("ready")) {
      step(game, "build");
      assertThat(dump(game))
          .endsWith(
              "[5], <House>, House_1, ->(World), +RF_Public+RF_NeedInitialization",
              "[6], <Lamp>, Lamp_2, ->(House_1)->(World), +RF_NeedInitialization+RF_DefaultSubObject");

      game.exec("log LogLifecycle Verbose");
      assertThat(logOf(game, "open"))
          .containsExactly(
              "LogLifecycle: Verbose: > House_1 House.open()",
              "LogLifecycle: Verbose:   > House_1 Thing.open()",
              "LogLifecycle: Verbose:   < House_1 Thing.open (T)",
              "LogLifecycle: Verbose:   > Lamp_2 Thing.open()",
              "LogLifecycle: Verbose:   < Lamp_2 Thing.open (T)",
              "LogLifecycle: Verbose: < House_1 House.open (T)");

      game.exec("track Thing flag.RF_Transient=hidden");
      step(game, "close");
      assertThat(game.exec("obj list flags=BeginDestroyed"))
          .startsWith(
              "[5], <House>, House_1, ->(World),"
                  + " +RF_Public+RF_Transient+RF_BeginDestroyed+RF_FinishDestroyed\n");

      step(game, "forget");
      assertThat(game.exec("obj list -csv -alphasort"))
          .matches("Class,Count,Bytes\n.*House,1,\\d+\n.*Lamp,1,\\d+\n.*Place,2,\\d+");
    }
  }

  @Test
  void aTypoInARuleIsRefusedAndTheOldRuleHolds() {
    try (GameProcess game =
        GameProcess.of(Town.class).agent("exec=" + RULE).startAndAwait("ready")) {
      assertThatThrownBy(() -> game.exec("track Thing outer=parnet"))
          .hasMessageContaining("Did you mean parent?");
      assertThatThrownBy(() -> game.exec("track Thing tick=opne"))
          .hasMessageContaining("Did you mean open?");
      assertThat(game.exec("track Thnig")).contains("Matched nothing yet", "Did you mean Thing?");
      assertThat(game.exec("obj list outer=World")).contains("House_0", "Pocket", "2 objects");
    }
  }
}
