package dev.catwalk.bench.log;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One call at a closed level. */
@State(Scope.Thread)
public class DisabledCallBenchmark {
  private static final Calls.Library LIBRARY = Calls.ofThisJvm();

  private static final int BATCH = 100;

  private int calls;

  /** One call takes less time than JMH's own loop, so they come in batches. */
  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void call() {
    int first = calls;
    for (int i = 0; i < BATCH; i++) {
      LIBRARY.accept(first + i);
    }
    calls = first + BATCH;
  }
}
