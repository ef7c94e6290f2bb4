package dev.catwalk.runtime.object;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.runtime.base.Cells;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SteadyObjectsTest {
  private static final class Unit {}

  @Test
  void itAgreesWithASetWhileTheTablesGrow() {
    Random random = new Random(6);
    int[] hashes = random.ints(5000).map(hash -> hash | Integer.MIN_VALUE).toArray();
    SteadyObjects steady = new SteadyObjects();
    Set<Integer> model = new HashSet<>();
    for (int step = 0; step < 100_000; step++) {
      int hash = hashes[random.nextInt(hashes.length)];
      assertThat(steady.has(hash)).isEqualTo(model.contains(hash));
      if (random.nextInt(3) > 0) {
        steady.add(hash);
        model.add(hash);
      } else {
        steady.remove(hash);
        model.remove(hash);
      }
    }
  }

  @Test
  void objectsWithTheSameHashAreBothChecked() {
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
    assertThat(registry.steady().has(first)).isTrue();

    TrackedObject rival = registry.meet(second);
    rival.history = new History();
    registry.settle(entry);
    registry.settle(rival);

    assertThat(registry.steady().has(second)).isFalse();
    assertThat(registry.steady().has(first)).isFalse();
  }
}
