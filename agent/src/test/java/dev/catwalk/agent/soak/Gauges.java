package dev.catwalk.agent.soak;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Scripted;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the game's JVM holds after a full collection. */
record Gauges(List<Long> values) {
  private static final List<String> NAMES =
      List.of("heap KiB", "direct KiB", "threads", "open files");

  /** Room for idle pool threads and the JDK's caches. ZGC counts its heap in steps of 2 MiB. */
  private static final List<Long> ALLOWED_GROWTH = List.of(4096L, 256L, 2L, 2L);

  static Gauges of(GameProcess game) {
    return new Gauges(
        Stream.of(Scripted.step(game, "gauges").split(" ")).map(Long::valueOf).toList());
  }

  /** Pool threads and a detached loader take some seconds to go, so a high reading is retaken. */
  static Gauges settled(GameProcess game, Gauges earlier) throws InterruptedException {
    Gauges now = of(game);
    for (int tries = 0; tries < 30 && !now.grownSince(earlier).isEmpty(); tries++) {
      Thread.sleep(500);
      now = of(game);
    }
    return now;
  }

  List<String> grownSince(Gauges earlier) {
    return IntStream.range(0, NAMES.size())
        .filter(i -> values.get(i) - earlier.values.get(i) > ALLOWED_GROWTH.get(i))
        .mapToObj(i -> change(i, earlier))
        .toList();
  }

  Gauges plusHeap(long kibibytes) {
    List<Long> raised = new ArrayList<>(values);
    raised.set(0, values.get(0) + kibibytes);
    return new Gauges(raised);
  }

  List<String> changesSince(Gauges earlier) {
    return IntStream.range(0, NAMES.size()).mapToObj(i -> change(i, earlier)).toList();
  }

  private String change(int index, Gauges earlier) {
    return NAMES.get(index) + " " + earlier.values.get(index) + " -> " + values.get(index);
  }
}
