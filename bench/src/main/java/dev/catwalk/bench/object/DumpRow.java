package dev.catwalk.bench.object;

import dev.catwalk.bench.harness.Jvm;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.util.List;

/** How long it takes to write a million objects to a file. */
public final class DumpRow implements Row {
  private static final double GOAL = 2;

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    List<Score> scores =
        Side.inTurns(
            3,
            new Side("Catwalk", () -> dump(lab.jvm().withCatwalk(Entity.TRACK))),
            new Side("GC.heap_dump", () -> dump(lab.jvm())));
    return List.of(
        Result.lower("Writing a million objects to a file", Dump.MILLIS, GOAL, scores),
        Result.lower("The first of those", Dump.FIRST, GOAL, scores).withoutGoal());
  }

  private static Readings dump(Jvm jvm) throws Exception {
    return jvm.with("-XX:+UseG1GC", "-Xms2g", "-Xmx2g").run(Dump.class);
  }
}
