package dev.catwalk.bench;

import dev.catwalk.bench.config.ConfigRow;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.heap.ListPauseRow;
import dev.catwalk.bench.heap.WalkPauseRow;
import dev.catwalk.bench.log.DisabledCallRow;
import dev.catwalk.bench.log.EnabledCallRow;
import dev.catwalk.bench.log.ThroughputRow;
import dev.catwalk.bench.object.DumpRow;
import dev.catwalk.bench.object.GameRow;
import dev.catwalk.bench.object.RegisterRow;
import dev.catwalk.bench.object.TickRow;
import dev.catwalk.bench.shot.FileRow;
import dev.catwalk.bench.shot.GpuStallRow;
import dev.catwalk.bench.shot.StallRow;
import dev.catwalk.bench.start.AttachRow;
import dev.catwalk.bench.start.FootprintRow;
import dev.catwalk.bench.start.StartUpRow;
import dev.catwalk.bench.trace.ClosedTraceRow;
import dev.catwalk.bench.trace.OpenTraceRow;
import java.util.Map;
import java.util.TreeMap;

/** Every row of the table, by its number. */
final class Rows {
  private Rows() {}

  static Map<Integer, Row> all() {
    Map<Integer, Row> rows = new TreeMap<>();
    rows.put(1, new DisabledCallRow());
    rows.put(2, new EnabledCallRow());
    rows.put(3, new ThroughputRow());
    rows.put(4, new ClosedTraceRow());
    rows.put(5, new OpenTraceRow());
    rows.put(6, new TickRow());
    rows.put(7, new RegisterRow());
    rows.put(8, new ListPauseRow());
    rows.put(9, new DumpRow());
    rows.put(10, new WalkPauseRow());
    rows.put(11, new StallRow());
    rows.put(12, new GpuStallRow());
    rows.put(13, new FileRow());
    rows.put(14, new StartUpRow());
    rows.put(15, new AttachRow());
    rows.put(16, new GameRow());
    rows.put(17, new FootprintRow());
    rows.put(18, new ConfigRow());
    return rows;
  }
}
