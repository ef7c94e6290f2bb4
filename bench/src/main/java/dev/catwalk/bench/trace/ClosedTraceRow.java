package dev.catwalk.bench.trace;

import dev.catwalk.bench.harness.Jvm;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Lines;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Samples;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.util.Comparator;
import java.util.List;

/** What a woven method costs while its category is closed. */
public final class ClosedTraceRow implements Row {
  @Override
  public List<Result> measure(Lab lab) throws Exception {
    List<Score> own =
        Side.inTurns(
            3, new Side("Catwalk", () -> catwalk(lab)), new Side("Unwoven", () -> call(lab.jvm())));
    List<Score> peers =
        Side.inTurns(
            1, new Side("JFR", () -> flightRecorder(lab)), new Side("Byteman", () -> byteman(lab)));
    Score best =
        peers.stream()
            .min(Comparator.comparingDouble(peer -> peer.get(Readings.NANOS)))
            .orElseThrow();
    double unwoven = own.get(1).get(Readings.NANOS);
    return List.of(
        Result.atMost(
                "Woven method, category closed: time added",
                Readings.NANOS,
                0.5,
                own.get(0).get(Readings.NANOS) - unwoven,
                best.name()
                    + " "
                    + Result.figure(best.get(Readings.NANOS) - unwoven, Readings.NANOS))
            .withoutAllocation(own.get(0)));
  }

  private static Readings catwalk(Lab lab) throws Exception {
    Jvm jvm =
        lab.jvm().withCatwalk(GuardRules.TRACE + " verbosity=Verbose").with("-Dbench.catwalk=true");
    Readings readings = call(jvm);
    Lines.expect(2, "Guard.notice", jvm.gameLog());
    return readings;
  }

  private static Readings byteman(Lab lab) throws Exception {
    Jvm jvm = lab.jvm().withByteman(GuardRules.bytemanOneLine("$0.traced"));
    Readings readings = call(jvm);
    Lines.expect(1, Samples.message(0), jvm.folder().resolve(GuardRules.BYTEMAN_FILE));
    return readings;
  }

  private static Readings flightRecorder(Lab lab) throws Exception {
    String set = ",+jdk.MethodTrace#";
    Jvm jvm =
        lab.jvm25()
            .with(
                "-Xlog:jfr+methodtrace=debug:file=jfr.log",
                "-XX:StartFlightRecording:settings=none"
                    + set
                    + "enabled=true"
                    + set
                    + "threshold=1s"
                    + set
                    + "filter="
                    + Guard.class.getName()
                    + "::notice");
    Readings readings = call(jvm);
    Lines.expect(
        1, "Modify bytecode for " + Guard.class.getName(), jvm.folder().resolve("jfr.log"));
    return readings;
  }

  private static Readings call(Jvm jvm) throws Exception {
    return jvm.jmh(GuardBenchmark.class, "call");
  }
}
