package dev.catwalk.bench.harness;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** The named numbers of one run. A forked workload prints them, and its row reads them. */
public record Readings(Map<String, Double> values) {
  /** Nanoseconds for one operation. */
  public static final String NANOS = "ns";

  /** Bytes that one operation allocates. */
  public static final String BYTES = "B";

  private static final String MARK = "reading\t";

  /** Called in the forked JVM. */
  public static void print(String name, double value) {
    System.out.println(MARK + name + "\t" + value);
  }

  public static Readings parse(String output) {
    Map<String, Double> values = new TreeMap<>();
    for (String line : output.lines().filter(l -> l.startsWith(MARK)).toList()) {
      int tab = line.lastIndexOf('\t');
      values.put(line.substring(MARK.length(), tab), Double.valueOf(line.substring(tab + 1)));
    }
    return new Readings(values);
  }

  public static double median(double... values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  public double get(String name) {
    Double value = values.get(name);
    if (value == null) {
      throw new IllegalStateException("The run gave no '" + name + "', only " + values);
    }
    return value;
  }
}
