package dev.catwalk.bench.log;

import dev.catwalk.bench.harness.Bursts;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.util.List;
import java.util.stream.Stream;

/** What an enabled log call costs its caller. */
public final class EnabledCallRow implements Row {
  @Override
  public List<Result> measure(Lab lab) throws Exception {
    Side[] sides =
        Stream.of(Contender.CATWALK, Contender.LOG4J_ASYNC, Contender.LOGBACK_ASYNC)
            .map(contender -> contender.side(lab, Bursts.CALLS, jvm -> jvm.run(LogBursts.class)))
            .toArray(Side[]::new);
    List<Score> scores = Side.inTurns(3, sides);
    return List.of(
        Result.lower("Enabled log call, in bursts", Readings.NANOS, 5, scores)
            .withoutAllocation(scores.get(0)));
  }
}
