package dev.catwalk.bench.harness;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The table of results in Markdown, under a line on the machine. */
public final class Report {
  private final List<List<String>> lines = new ArrayList<>();
  private final Jdk jdk;

  public Report(Jdk jdk) {
    this.jdk = jdk;
    lines.add(List.of("Row", "Work", "Catwalk", "Best peer", "Ratio", "Goal", "Result"));
  }

  public void add(int row, List<Result> results) {
    for (Result r : results) {
      lines.add(List.of("" + row, r.work(), r.ours(), r.peer(), r.ratio(), r.goal(), r.verdict()));
    }
  }

  public void addFailure(int row) {
    lines.add(List.of("" + row, "See the error above", "", "", "", "", "failed"));
  }

  public String text() throws IOException {
    int[] widths = new int[lines.get(0).size()];
    Arrays.setAll(
        widths, i -> lines.stream().mapToInt(line -> line.get(i).length()).max().orElseThrow());
    List<List<String>> ruled = new ArrayList<>(lines);
    ruled.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
    StringBuilder text = new StringBuilder(machine()).append("\n\n");
    for (List<String> line : ruled) {
      for (int i = 0; i < widths.length; i++) {
        text.append("| ")
            .append(line.get(i))
            .append(" ".repeat(widths[i] - line.get(i).length() + 1));
      }
      text.append("|\n");
    }
    return text.toString();
  }

  private String machine() throws IOException {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    Path cpuInfo = Path.of("/proc/cpuinfo");
    List<String> facts = Files.exists(cpuInfo) ? Files.readAllLines(cpuInfo) : List.of();
    String processor =
        facts.stream()
            .filter(fact -> fact.startsWith("model name"))
            .map(fact -> fact.replaceFirst(".*?: ", ""))
            .findFirst()
            .orElse(system.getArch());
    return String.format(
        Locale.ROOT,
        "%s, %d cores, %.0f GiB, %s, JDK %s",
        processor,
        system.getAvailableProcessors(),
        system.getTotalMemorySize() / (double) (1 << 30),
        system.getName(),
        jdk.version());
  }
}
