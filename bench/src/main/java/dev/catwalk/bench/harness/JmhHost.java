package dev.catwalk.bench.harness;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Drives JMH from a process of its own, whose JDK and working folder the fork inherits. */
public final class JmhHost {
  private static final TimeValue ITERATION = TimeValue.milliseconds(200);

  private JmhHost() {}

  /** Takes a benchmark's full name, and then the options of its JVM. */
  public static void main(String[] arguments) throws RunnerException {
    Options options =
        new OptionsBuilder()
            .include(Pattern.quote(arguments[0]) + "$")
            .jvmArgs(Arrays.copyOfRange(arguments, 1, arguments.length))
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .warmupIterations(4)
            .warmupTime(ITERATION)
            .measurementIterations(5)
            .measurementTime(ITERATION)
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .build();
    RunResult result = new Runner(options).runSingle();
    // Whatever else runs on the machine only ever adds time.
    Readings.print(Readings.NANOS, result.getPrimaryResult().getStatistics().getMin());
    Readings.print(
        Readings.BYTES,
        requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore());
  }
}
