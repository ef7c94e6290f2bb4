package dev.catwalk.bench.scale;

import dev.catwalk.bench.harness.Jvm;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The milliseconds of each command at each size, in Markdown. */
public final class CommandTable {
  private static final List<Integer> SIZES = List.of(1_000, 100_000, 1_000_000);

  private CommandTable() {}

  public static String measure(Lab lab) throws IOException, InterruptedException {
    List<Readings> runs = new ArrayList<>();
    for (int size : SIZES) {
      System.err.println(size + " objects");
      Jvm jvm = lab.jvm().with("-Xmx3g", "-XX:+UseG1GC").withCatwalk(Timings.TRACK, Timings.FRAME);
      runs.add(jvm.run(Timings.class, Integer.toString(size), Lab.CATWALK_JAR.toString()));
    }
    StringBuilder table =
        new StringBuilder(
            "| Command | JMX or API: 1,000 | 100,000 | 1,000,000 | Client: 1,000 | 100,000 | 1,000,000 |\n");
    table.append("|---".repeat(7)).append("|\n");
    for (String entry : Timings.COMMANDS) {
      String command = entry.substring(0, entry.indexOf('|'));
      String label = command.equals(Timings.TRACK) ? "track Thing ..." : command;
      table.append(
          "| `"
              + label
              + "` |"
              + cells(runs, "JMX " + command)
              + cells(runs, "client " + command)
              + "\n");
    }
    for (String reading : runs.get(0).values().keySet()) {
      if (reading.startsWith("API ")) {
        table.append("| " + reading.substring(4) + " |" + cells(runs, reading) + " | | |\n");
      }
    }
    return table.toString();
  }

  private static String cells(List<Readings> runs, String reading) {
    return runs.stream()
        .map(run -> String.format(Locale.ROOT, " %,.0f |", run.get(reading)))
        .collect(Collectors.joining());
  }
}
