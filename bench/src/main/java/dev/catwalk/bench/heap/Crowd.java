package dev.catwalk.bench.heap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A game with a million units among ten million other objects, which makes garbage at each frame.
 */
public final class Crowd {
  static final int UNITS = 1_000_000;
  static final String READY = "ready";
  static final List<Unit> ALL = new ArrayList<>();
  static final List<Object> SCENERY = new ArrayList<>();
  static final Object[] SCRATCH = new Object[512];

  private Crowd() {}

  static final class Unit {}

  /** Nothing about its type says that it cannot lead to a unit. */
  record Link(Object next) {}

  public static void main(String[] arguments) throws InterruptedException {
    for (int list = 0; list < UNITS / 10; list++) {
      Object head = ALL;
      for (int link = 0; link < 100; link++) {
        head = new Link(head);
      }
      SCENERY.add(head);
    }
    Object last = new Unit();
    while (ALL.size() < UNITS - 1) {
      ALL.add(new Unit());
    }
    for (int link = 0; link < 200; link++) {
      last = new Link(last);
    }
    SCENERY.add(last);
    System.gc();
    System.out.println(READY);
    while (true) {
      Arrays.setAll(SCRATCH, i -> new byte[1000]);
      Thread.sleep(16);
    }
  }
}
