package dev.catwalk.bench.log;

import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.util.List;

/** What an unguarded log call costs while its level is closed. */
public final class DisabledCallRow implements Row {
  @Override
  public List<Result> measure(Lab lab) throws Exception {
    Contender.Workload call = jvm -> jvm.jmh(DisabledCallBenchmark.class, "call");
    List<Score> scores =
        Side.inTurns(
            3,
            Contender.CATWALK.side(lab, 0, call),
            Contender.LOG4J.side(lab, 0, call),
            Contender.LOGBACK.side(lab, 0, call));
    return List.of(
        Result.lower("Disabled log call", Readings.NANOS, 2, scores)
            .withoutAllocation(scores.get(0)));
  }
}
