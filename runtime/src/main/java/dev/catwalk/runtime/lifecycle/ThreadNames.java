package dev.catwalk.runtime.lifecycle;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerThread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the names of threads, so that a record of an event holds no reference. */
final class ThreadNames {
  private static final int MAX_NAMES = 4096;

  private final List<String> names = new ArrayList<>(List.of("(other)"));
  private final Map<String, Integer> numbers = new HashMap<>();
  private final PerThread<Integer> current;

  ThreadNames(Cells cells) {
    current = new PerThread<>(cells, () -> numberOf(Thread.currentThread().getName()));
  }

  int current() {
    return current.get();
  }

  synchronized String name(int number) {
    return names.get(number);
  }

  private synchronized int numberOf(String name) {
    if (names.size() < MAX_NAMES && numbers.putIfAbsent(name, names.size()) == null) {
      names.add(name);
    }
    return numbers.getOrDefault(name, 0);
  }
}
