package dev.catwalk.bench.trace;

import dev.catwalk.bench.harness.Bursts;
import dev.catwalk.bench.harness.Jvm;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Lines;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.nio.file.Path;
import java.util.List;

/** What a woven method costs its caller while each call is logged to a file. */
public final class OpenTraceRow implements Row {
  private static final double GOAL = 15;

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    return List.of(
        Result.lower(
            "Woven method logged, one line by format=",
            Readings.NANOS,
            GOAL,
            compare(lab, GuardRules.ONE_LINE, GuardRules.bytemanOneLine("TRUE"), " sees ", 1)),
        Result.lower(
            "Woven method logged, entry and exit lines",
            Readings.NANOS,
            GOAL,
            compare(lab, "", GuardRules.bytemanPair(), "Guard.notice", 2)));
  }

  private static List<Score> compare(
      Lab lab, String options, String bytemanRules, String text, long linesPerCall)
      throws Exception {
    long lines = linesPerCall * Bursts.CALLS;
    return Side.inTurns(
        5,
        new Side(
            "Catwalk",
            () -> {
              Jvm jvm = lab.jvm().withCatwalk(GuardRules.TRACE + options);
              return bursts(jvm, lines, text, jvm.gameLog());
            }),
        new Side(
            "Byteman",
            () -> {
              Jvm jvm = lab.jvm().withByteman(bytemanRules);
              return bursts(jvm, lines, text, jvm.folder().resolve(GuardRules.BYTEMAN_FILE));
            }));
  }

  private static Readings bursts(Jvm jvm, long lines, String text, Path file) throws Exception {
    Readings readings = jvm.run(GuardBursts.class);
    Lines.expect(lines, text, file);
    return readings;
  }
}
