package dev.catwalk.bench.object;

import dev.catwalk.bench.harness.Jvm;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordingFile;

/** What a tick costs when it is checked and counted. */
public final class TickRow implements Row {
  private static final double GOAL = 2;

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    List<Result> results = new ArrayList<>();
    for (Entity.Shape shape : List.of(Entity.Shape.FLAT, Entity.Shape.DEEP)) {
      List<Score> scores =
          Side.inTurns(
              3,
              new Side(
                  "Catwalk",
                  () ->
                      lab.jvm25().withCatwalk(Entity.TRACK_PHASES).run(Ticks.class, shape.name())),
              new Side("JFR MethodTiming", () -> flightRecorder(lab.jvm25(), shape)));
      results.add(
          Result.lower("Tracked tick, " + shape.label, Readings.NANOS, GOAL, scores)
              .withoutAllocation(scores.get(0)));
    }
    return results;
  }

  /** JFR is given only the outermost methods, which is all that a count by class needs. */
  private static Readings flightRecorder(Jvm jvm, Entity.Shape shape) throws Exception {
    String filter =
        Stream.of(0, 1, 2)
            .map(number -> shape.make(number).getClass().getName() + "::tick")
            .distinct()
            .collect(Collectors.joining(";"));
    Path recording = jvm.folder().resolve("timing.jfr");
    String set = ",+jdk.MethodTiming#";
    Readings readings =
        jvm.with(
                "-XX:StartFlightRecording:settings=none,filename="
                    + recording
                    + set
                    + "enabled=true"
                    + set
                    + "period=endChunk"
                    + set
                    + "filter="
                    + filter)
            .run(Ticks.class, shape.name());
    long timed =
        RecordingFile.readAllEvents(recording).stream()
            .filter(event -> event.getEventType().getName().equals("jdk.MethodTiming"))
            .mapToLong(event -> event.getLong("invocations"))
            .sum();
    if (timed != (long) readings.get(Ticks.COUNT)) {
      throw new IllegalStateException("JFR timed " + timed + " ticks in " + readings + ".");
    }
    return readings;
  }
}
