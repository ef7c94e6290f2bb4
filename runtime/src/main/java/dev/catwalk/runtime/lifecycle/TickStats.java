package dev.catwalk.runtime.lifecycle;

import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.TickCost;
import dev.catwalk.runtime.object.TrackedClass;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.text.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Answers {@code stat ticks}. */
public final class TickStats {
  private final Registry registry;
  private final Frames frames;
  private long framesBefore;

  private record Row(String name, long calls, double nanosEach) {}

  public TickStats(Registry registry, Frames frames) {
    this.registry = registry;
    this.frames = frames;
  }

  /** Since the start or the last reset, the most costly class first. */
  public synchronized String describe() {
    List<Row> rows = new ArrayList<>();
    for (TrackedClass type : registry.classes().all()) {
      TickCost cost = type.ticks;
      long samples = Math.max(1, cost.samples - cost.samplesBefore);
      rows.add(
          new Row(
              type.simpleName(),
              cost.calls - cost.callsBefore,
              (double) (cost.sampledNanos - cost.nanosBefore) / samples));
    }
    rows.removeIf(row -> row.calls == 0);
    if (rows.isEmpty()) {
      return "No ticks so far. A rule names them: track CLASS tick=METHOD";
    }
    rows.sort(Comparator.comparingDouble(row -> -row.calls * row.nanosEach));
    long frameCount = frames.count() - framesBefore;
    Table table =
        new Table("Class", "Ticks", "us each", frameCount == 0 ? "ms in all" : "ms a frame");
    for (Row row : rows) {
      double millis = row.calls * row.nanosEach / 1e6 / Math.max(1, frameCount);
      table.add(
          row.name, row.calls, Table.decimal(row.nanosEach / 1e3, 2), Table.decimal(millis, 3));
    }
    return table
        + "\nOver "
        + Plural.of(frameCount, "frame")
        + ". Times are sampled, and include the ticks that a tick runs.";
  }

  public synchronized String reset() {
    framesBefore = frames.count();
    for (TrackedClass type : registry.classes().all()) {
      type.ticks.callsBefore = type.ticks.calls;
      type.ticks.samplesBefore = type.ticks.samples;
      type.ticks.nextSample = 0;
      type.ticks.nanosBefore = type.ticks.sampledNanos;
    }
    return "Ticks are counted from now.";
  }
}
