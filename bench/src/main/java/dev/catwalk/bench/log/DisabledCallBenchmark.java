package dev.catwalk.bench.log;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
/** One call at a closed level. */
@State(Scope.Thread)
public class DisabledCallBenchmark {
  private static final Calls.Library LIBRARY = Calls.ofThisJvm();

  private int calls;

  @Benchmark
  public void call() {
    LIBRARY.accept(calls++);
  }
}
