package dev.catwalk.agent.weave;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** When the game was slowed by a retransformation, or by the compiling that follows one. */
final class Disturbances {
  private static final int KEPT = 32;
  private static final long SETTLE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

  /** Older JVMs throw away all compiled code at the first retransformation. */
  private static final long RECOMPILE_NANOS = TimeUnit.SECONDS.toNanos(3);

  private final Deque<Span> spans = new ArrayDeque<>();
  private volatile long startNanos;
  private volatile boolean running;

  private record Span(long from, long to) {}

  /** One caller at a time. */
  void during(Runnable retransformation) {
    startNanos = System.nanoTime();
    running = true;
    try {
      retransformation.run();
    } finally {
      finish();
    }
  }

  synchronized boolean overlap(long from, long to) {
    return (running && to - startNanos > 0)
        || spans.stream().anyMatch(span -> to - span.from > 0 && span.to - from > 0);
  }

  private synchronized void finish() {
    boolean recompiles = spans.isEmpty() && Runtime.version().feature() < 25;
    spans.add(
        new Span(startNanos, System.nanoTime() + (recompiles ? RECOMPILE_NANOS : SETTLE_NANOS)));
    if (spans.size() > KEPT) {
      spans.remove();
    }
    running = false;
  }
}
