package dev.catwalk.bench.log;

import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Side;
import java.util.List;
import java.util.stream.Stream;

/** How many lines a second reach the file, with none lost. */
public final class ThroughputRow implements Row {
  @Override
  public List<Result> measure(Lab lab) throws Exception {
    Side[] sides =
        Stream.of(Contender.values())
            .map(contender -> contender.side(lab, LogFlood.LINES, jvm -> jvm.run(LogFlood.class)))
            .toArray(Side[]::new);
    return List.of(Result.higher("Lines to the file", LogFlood.RATE, 2, Side.inTurns(3, sides)));
  }
}
