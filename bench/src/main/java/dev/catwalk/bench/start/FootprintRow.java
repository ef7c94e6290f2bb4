package dev.catwalk.bench.start;

import dev.catwalk.bench.harness.Arthas;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** What an idle agent takes of the game's memory, and the size of its download. */
public final class FootprintRow implements Row {
  private static final double GOAL = 2;
  private static final String UNIT = FirstAttach.MEGABYTES;

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    return List.of(
        Result.lower(
            "Resident memory added to an idle game",
            UNIT,
            GOAL,
            FirstAttach.compare(lab, 3, Duration.ofSeconds(6))),
        Result.lower(
            "Download",
            UNIT,
            GOAL,
            List.of(size("Catwalk", Lab.CATWALK_JAR), size("Arthas", Arthas.archive(lab)))));
  }

  private static Score size(String name, Path file) throws IOException {
    return new Score(name, List.of(new Readings(Map.of(UNIT, Files.size(file) / 1e6))));
  }
}
