package dev.catwalk.bench.start;

import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import java.time.Duration;
import java.util.List;

/** The time from starting the client to its first answer. */
public final class AttachRow implements Row {
  private static final double GOAL = 2;

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    return List.of(
        Result.lower(
            "Attach until the first answer",
            FirstAttach.MILLIS,
            GOAL,
            FirstAttach.compare(lab, 5, Duration.ZERO)));
  }
}
