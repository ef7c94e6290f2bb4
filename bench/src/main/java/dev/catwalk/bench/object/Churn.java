package dev.catwalk.bench.object;

import dev.catwalk.bench.harness.Agent;
import dev.catwalk.bench.harness.Readings;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import javax.management.JMException;

/** Makes objects as fast as it can, each of which replaces the oldest of those alive. */
final class Churn {
  static final String WEAK_MAP = "map";
  static final String USED = "B used";

  private static final int ALIVE = 100_000;
  private static final int WARM_UP = 1_000_000;
  private static final int TIMED = 5_000_000;
  private static final int WEIGHED = 500_000;

  private final Map<Entity, Integer> map = Collections.synchronizedMap(new WeakHashMap<>());
  private final Entity.Shape shape;
  private final boolean usesMap;
  private int made;

  private Churn(Entity.Shape shape, boolean usesMap) {
    this.shape = shape;
    this.usesMap = usesMap;
  }

  /** Takes the shape, and {@link #WEAK_MAP} to register each object in one. */
  public static void main(String[] arguments) throws JMException {
    Churn churn = new Churn(Entity.Shape.valueOf(arguments[0]), arguments[1].equals(WEAK_MAP));
    Entity[] weighed = new Entity[WEIGHED];
    long empty = usedHeap();
    churn.fill(weighed, WEIGHED);
    Readings.print(USED, (double) (usedHeap() - empty) / weighed.length);
    if (churn.usesMap && churn.map.size() != weighed.length) {
      throw new IllegalStateException("The map holds " + churn.map.size() + " objects.");
    }
    Arrays.fill(weighed, null);
    usedHeap();

    Entity[] alive = new Entity[ALIVE];
    churn.fill(alive, WARM_UP);
    YoungPauses before = YoungPauses.soFar();
    long start = System.nanoTime();
    churn.fill(alive, TIMED);
    Readings.print(Readings.NANOS, (double) (System.nanoTime() - start) / TIMED);
    Readings.print(YoungPauses.MEAN, before.meanSince());
    if (Agent.isPresent()) {
      Agent.expect(churn.made, "Objects", "CreatedCount");
    }
  }

  private void fill(Entity[] ring, int count) {
    for (int i = 0; i < count; i++) {
      ring[i % ring.length] = make();
    }
  }

  private Entity make() {
    Entity entity = shape.make(made++);
    if (usesMap) {
      map.put(entity, made);
    }
    return entity;
  }

  /** A list makes Catwalk finish whatever it has put off, so that all of its memory counts. */
  private static long usedHeap() throws JMException {
    if (Agent.isPresent()) {
      Agent.exec("obj list");
    }
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
