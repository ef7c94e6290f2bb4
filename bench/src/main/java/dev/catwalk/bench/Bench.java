package dev.catwalk.bench;

import dev.catwalk.bench.harness.Jdk;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Report;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.scale.CommandTable;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** What {@code scripts/bench} runs, in the repository's root. A missed goal is not a failure. */
public final class Bench {
  private Bench() {}

  public static void main(String[] arguments) throws Exception {
    Map<Integer, Row> all = Rows.all();
    Map<Integer, Row> chosen = new TreeMap<>();
    Jdk jdk = Jdk.current();
    boolean timesCommands = false;
    for (int i = 0; i < arguments.length; i++) {
      String word = arguments[i];
      Row row = word.matches("\\d{1,3}") ? all.get(Integer.valueOf(word)) : null;
      if (row != null) {
        chosen.put(Integer.valueOf(word), row);
      } else if (word.equals("--commands")) {
        timesCommands = true;
      } else if (word.equals("--jdk") && i + 1 < arguments.length) {
        jdk = Jdk.named(arguments[++i]);
      } else {
        System.err.println(
            "Cannot use '"
                + word
                + "'. Give --jdk VERSION|HOME, --commands, or rows of "
                + all.keySet()
                + ".");
        System.exit(2);
      }
    }
    if (timesCommands) {
      try (Lab lab = new Lab(jdk)) {
        System.out.print(CommandTable.measure(lab));
      }
      return;
    }
    System.exit(run(chosen.isEmpty() ? all : chosen, jdk) ? 0 : 1);
  }

  private static boolean run(Map<Integer, Row> rows, Jdk jdk) throws IOException {
    Report report = new Report(jdk);
    boolean allRan = true;
    for (Map.Entry<Integer, Row> row : rows.entrySet()) {
      System.err.println("Row " + row.getKey());
      try (Lab lab = new Lab(jdk)) {
        report.add(row.getKey(), row.getValue().measure(lab));
      } catch (Exception failure) {
        failure.printStackTrace();
        report.addFailure(row.getKey());
        allRan = false;
      }
    }
    System.out.print(report.text());
    return allRan;
  }
}
