package dev.catwalk.agent.object;

import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.churn.Churn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RegistryModelIT {
  @Test
  void theRegistryAgreesWithAModelUnderRandomWorkOnSeveralThreads() throws IOException {
    try (GameProcess game =
        GameProcess.of(Churn.class)
            .agent("exec=track Thing name=name outer=parent destroy=destroy")
            .startAndAwait("ready")) {
      Map<String, String> identities = new HashMap<>();
      int highestIndex = 0;
      for (int round = 0; round < 6; round++) {
        String[] model = step(game, "round").split(";", -1);
        game.exec("obj gc");
        List<String[]> rows =
            Files.readAllLines(Path.of(game.exec("obj dumpall -csv"))).stream()
                .skip(1)
                .map(row -> row.split(",", -1))
                .toList();
        assertThat(
                rows.stream()
                    .map(
                        r ->
                            r[2]
                                + " "
                                + r[4].split(" -> ", -1)[0]
                                + " "
                                + r[5].contains("FinishDestroyed"))
                    .sorted())
            .containsExactly(model);
        for (String[] row : rows) {
          String indexAndSerial = row[0] + "/" + row[6];
          assertThat(identities.computeIfAbsent(row[2], name -> indexAndSerial))
              .isEqualTo(indexAndSerial);
          highestIndex = Math.max(highestIndex, Integer.parseInt(row[0]));
        }
      }
      assertThat(highestIndex).as("indexes are reused, of about 42,000 objects").isLessThan(15_000);
    }
  }
}
