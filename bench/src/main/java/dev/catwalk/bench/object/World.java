package dev.catwalk.bench.object;

import dev.catwalk.bench.harness.Agent;
import java.util.Random;
import javax.management.JMException;

/** Ten thousand entities at play. */
final class World {
  static final int SIZE = 10_000;

  private final Entity[] entities = new Entity[SIZE];
  private final Random random = new Random(1);
  private final Entity.Shape shape;
  private final Entity level;
  private int spawned;
  private long ticks;

  World(Entity.Shape shape) {
    this.shape = shape;
    this.level = shape.spawn(spawned++);
    for (int slot = 0; slot < SIZE; slot++) {
      spawn(slot);
    }
  }

  /** Replaces that many entities, chosen at random, and ticks them all. */
  void frame(int spawns) {
    for (int i = 0; i < spawns; i++) {
      int slot = random.nextInt(SIZE);
      entities[slot].endPlay();
      entities[slot].destroy();
      spawn(slot);
    }
    for (Entity entity : entities) {
      entity.tick(1 / 60f);
    }
    ticks += SIZE;
  }

  long ticks() {
    return ticks;
  }

  /** Throws if Catwalk is there and has missed something. */
  void checkCounts() throws JMException {
    if (Agent.isPresent()) {
      Agent.expect(ticks, "Lifecycle", "TickCount");
      Agent.expect(spawned, "Lifecycle", "BeginPlayCount");
      Agent.expect(spawned - SIZE - 1, "Lifecycle", "DestroyCount");
      Agent.expect(0, "Lifecycle", "Violations");
      // A tick after destroy proves that the checks were on.
      entities[0].endPlay();
      entities[0].destroy();
      entities[0].tick(0);
      Agent.expect(1, "Lifecycle", "Violations");
    }
  }

  private void spawn(int slot) {
    entities[slot] = shape.spawn(spawned++);
    entities[slot].parent = level;
  }
}
