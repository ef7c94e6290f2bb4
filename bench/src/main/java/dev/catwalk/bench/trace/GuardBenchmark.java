package dev.catwalk.bench.trace;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One call of the method, whether it is woven or not. */
@State(Scope.Thread)
public class GuardBenchmark {
  private final Guard guard = new Guard();
  private int calls;

  @Benchmark
  public boolean call() {
    return guard.noticeSample(calls++);
  }

  /** Opens the rule for one call, whose line proves that the method was woven all along. */
  @TearDown
  public void logOneCall() throws JMException {
    guard.traced = true;
    ObjectName log = new ObjectName("catwalk:type=Log");
    if (Boolean.getBoolean("bench.catwalk")) {
      String text = String.class.getName();
      ManagementFactory.getPlatformMBeanServer()
          .invoke(
              log, "setVerbosity", new Object[] {"LogAI", "Verbose"}, new String[] {text, text});
    }
    guard.noticeSample(0);
  }
}
