package dev.catwalk.bench.config;

import dev.catwalk.bench.harness.Readings;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.management.JMException;
import javax.management.ObjectName;

/** Times {@code config reload} of a list that has as many lines as its argument says. */
public final class Reloads {
  static final String MILLIS = "ms";
  static final Path INI = Path.of("catwalk/Config/DefaultGame.ini");

  private Reloads() {}

  public static void main(String[] arguments) throws IOException, JMException {
    int lines = Integer.parseInt(arguments[0]);
    double[] millis = new double[7];
    Files.createDirectories(INI.getParent());
    for (int round = 0; round < millis.length; round++) {
      int first = round;
      Files.writeString(
          INI,
          IntStream.range(first, first + lines)
              .mapToObj(i -> "+drops=" + i)
              .collect(Collectors.joining("\n", "[Unit]\n", "\n")));
      long start = System.nanoTime();
      ManagementFactory.getPlatformMBeanServer()
          .invoke(new ObjectName("catwalk:type=Config"), "reload", null, null);
      List<Integer> drops = new SpawnBenchmark.Unit().drops;
      millis[round] = (System.nanoTime() - start) / 1e6;
      if (drops.size() != lines || drops.get(0) != first) {
        throw new IllegalStateException("The list has " + drops.size() + " elements");
      }
    }
    Readings.print(MILLIS, Readings.median(millis));
  }
}
