package dev.catwalk.bench.object;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.catwalk.bench.harness.Agent;
import dev.catwalk.bench.harness.Lines;
import dev.catwalk.bench.harness.Readings;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.management.JMException;

/** Writes a million entities among ten million other objects to a file, several times. */
final class Dump {
  static final String MILLIS = "ms";
  static final String FIRST = "ms at first";

  private static final int ENTITIES = 1_000_000;
  private static final int OTHERS = 10_000_000;
  private static final int DUMPS = 5;
  private static final int CHILDREN = 100;
  private static final long SETTLING_MILLIS = 1500;

  private static final Entity[] entities = new Entity[ENTITIES];
  private static final Object[][] others = new Object[ENTITIES][];

  private Dump() {}

  public static void main(String[] arguments)
      throws IOException, InterruptedException, JMException {

    for (int i = 0; i < ENTITIES; i++) {
      entities[i] = Entity.Shape.DEEP.make(i);
      entities[i].parent = i == 0 ? null : entities[(i - 1) / CHILDREN];
      others[i] = new Object[OTHERS / ENTITIES - 1];
      Arrays.setAll(others[i], slot -> new Object());
    }
    if (Agent.isPresent()) {
      Agent.expect(ENTITIES, "Objects", "LiveCount");
    }
    System.gc();
    double[] millis = new double[DUMPS];
    for (int i = 0; i < DUMPS; i++) {
      Thread.sleep(SETTLING_MILLIS);
      millis[i] = dump(Agent.isPresent());
    }
    Readings.print(FIRST, millis[0]);
    Readings.print(MILLIS, Readings.median(millis));
  }

  private static double dump(boolean ours) throws IOException, JMException {
    HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    long start = System.nanoTime();
    Path file = Path.of(ours ? Agent.exec("obj dumpall").strip() : "heap.hprof");
    if (!ours) {
      vm.dumpHeap(file.toString(), false);
    }
    double millis = (double) (System.nanoTime() - start) / 1e6;
    if (ours) {
      Lines.expect(ENTITIES, "], <", file);
      Lines.expect(ENTITIES - 1, "->(Guard_0), ", file);
    } else if (Files.size(file) < 16L * (ENTITIES + OTHERS)) {
      throw new IllegalStateException("The heap dump is too small to hold every object.");
    }
    Files.delete(file);
    return millis;
  }
}
