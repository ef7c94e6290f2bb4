package dev.catwalk.runtime.object;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.runtime.base.Cells;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SteadyTicksTest {
  private static final class Unit {}

  @Test
  void countsAgreeWithAMapWhileTheTablesGrow() {
    Random random = new Random(6);
    int[] hashes = random.ints(5000).map(hash -> hash | Integer.MIN_VALUE).toArray();
    SteadyTicks steady = new SteadyTicks();
    Map<Integer, Integer> model = new HashMap<>();
    for (int step = 0; step < 100_000; step++) {
      int hash = hashes[random.nextInt(hashes.length)];
      switch (random.nextInt(8)) {
        case 0, 1 -> {
          steady.add(hash);
          model.putIfAbsent(hash, 0);
        }
        case 2 -> {
          assertThat(steady.remove(hash)).isEqualTo(model.getOrDefault(hash, 0));
          model.remove(hash);
        }
        default ->
            assertThat(steady.count(hash))
                .isEqualTo(model.computeIfPresent(hash, (key, ticks) -> ticks + 1) != null);
      }
    }
  }

  @Test
  void objectsWithTheSameHashNeverShareTheirTicks() {
    Map<Integer, Unit> seen = new HashMap<>();
    Unit first;
    Unit second;
    do {
      second = new Unit();
      first = seen.put(System.identityHashCode(second), second);
    } while (first == null);
    Registry registry = new Registry(new TrackedClasses(new Cells()));
    registry.classes().add(type -> 0, Tracking.PLAIN);
    TrackedObject entry = registry.meet(first);
    entry.history = new History();
    registry.settle(entry);
    assertThat(registry.countSteadyTick(first)).isTrue();

    TrackedObject rival = registry.meet(second);
    rival.history = new History();
    registry.settle(entry);
    registry.settle(rival);

    assertThat(registry.countSteadyTick(second)).isFalse();
    assertThat(registry.ticksOf(entry)).isEqualTo(1);
    assertThat(registry.ticksOf(rival)).isZero();
  }
}
