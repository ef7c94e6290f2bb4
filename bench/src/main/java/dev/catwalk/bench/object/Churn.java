package dev.catwalk.bench.object;

import dev.catwalk.bench.harness.Agent;
import dev.catwalk.bench.harness.Readings;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import javax.management.JMException;

/** Makes objects as fast as it can, each of which replaces the oldest of those alive. */
final class Churn {
  static final String WEAK_MAP = "map";
  static final String USED = "B used";

  private static final int ALIVE = 100_000;
  private static final long WARM_UP_NANOS = TimeUnit.SECONDS.toNanos(3);

  /** Long enough for the collector to go round the whole heap several times. */
  private static final long TIMED_NANOS = TimeUnit.SECONDS.toNanos(5);

  private static final int WEIGHED = 500_000;

  private final Map<Entity, Integer> map = Collections.synchronizedMap(new WeakHashMap<>());
  private final Entity[] weighed = new Entity[WEIGHED];
  private final Entity.Shape shape;
  private final boolean usesMap;
  private long made;

  private Churn(Entity.Shape shape, boolean usesMap) {
    this.shape = shape;
    this.usesMap = usesMap;
  }

  /**
   * Takes the shape, {@link #WEAK_MAP} to register each object in one, and the reading that is
   * wanted.
   */
  public static void main(String[] arguments) throws JMException {
    Churn churn = new Churn(Entity.Shape.valueOf(arguments[0]), arguments[1].equals(WEAK_MAP));
    if (arguments[2].equals(USED)) {
      churn.weigh();
    } else {
      churn.time();
    }
    if (Agent.isPresent()) {
      Agent.expect(churn.made, "Objects", "CreatedCount");
    }
  }

  private void weigh() throws JMException {

    long empty = usedHeap();
    fill(weighed, WEIGHED);
    Readings.print(USED, (double) (usedHeap() - empty) / weighed.length);
    if (usesMap && map.size() != weighed.length) {
      throw new IllegalStateException("The map holds " + map.size() + " objects.");
    }
  }

  private void time() {
    Entity[] alive = new Entity[ALIVE];
    churn(alive, WARM_UP_NANOS);
    YoungPauses before = YoungPauses.soFar();
    Readings.print(Readings.NANOS, churn(alive, TIMED_NANOS));
    Readings.print(YoungPauses.MEAN, before.meanSince());
  }

  /** Returns the nanoseconds for each object. */
  private double churn(Entity[] alive, long nanos) {
    long start = System.nanoTime();
    long count = 0;
    for (; System.nanoTime() - start < nanos; count += alive.length) {
      fill(alive, alive.length);
    }
    return (double) (System.nanoTime() - start) / count;
  }

  private void fill(Entity[] ring, int count) {
    for (int i = 0; i < count; i++) {
      ring[i % ring.length] = make();
    }
  }

  private Entity make() {
    Entity entity = shape.make((int) made++ & Integer.MAX_VALUE);
    if (usesMap) {
      map.put(entity, (int) made);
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
