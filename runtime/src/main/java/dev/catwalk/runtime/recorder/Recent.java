package dev.catwalk.runtime.recorder;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The last values of a series, for any thread. */
final class Recent<T> {
  private final Deque<T> values = new ArrayDeque<>();
  private final int capacity;

  Recent(int capacity) {
    this.capacity = capacity;
  }

  synchronized void add(T value) {
    if (values.size() == capacity) {
      values.remove();
    }
    values.add(value);
  }

  /** Oldest first. */
  synchronized List<T> all() {
    return List.copyOf(values);
  }
}
