package dev.catwalk.bench.object;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/** G1's young collections up to one moment. */
record YoungPauses(long count, long millis) {
  /** The name of the reading. */
  static final String MEAN = "ms a young pause";

  static YoungPauses soFar() {
    GarbageCollectorMXBean young =
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .filter(collector -> collector.getName().equals("G1 Young Generation"))
            .findFirst()
            .orElseThrow();
    return new YoungPauses(young.getCollectionCount(), young.getCollectionTime());
  }

  /** Not a number if there has been none. */
  double meanSince() {
    YoungPauses now = soFar();
    return (double) (now.millis - millis) / (double) (now.count - count);
  }
}
