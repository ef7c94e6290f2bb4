package dev.catwalk.runtime.log;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Bounds the memory of lines that wait for the writer, and recycles their chunks. */
final class Backlog {
  static final int CHUNK_WORDS = 4096;

  /** About 10 MB: some 100,000 lines. */
  private static final int MAX_FULL_CHUNKS = 256;

  private static final int IDLE_SPARES = 4;
  private static final long STALL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final long POLL_NANOS = TimeUnit.MICROSECONDS.toNanos(100);

  private final Deque<Chunk> spares = new ArrayDeque<>();
  private final AtomicInteger fullChunks = new AtomicInteger();
  private final AtomicLong progress = new AtomicLong();
  private final AtomicLong dropped = new AtomicLong();
  private volatile long stalledAt = -1;
  private volatile @Nullable Thread writer;

  void setWriter(Thread thread) {
    writer = thread;
  }

  /** A thread has left a chunk behind for the writer. */
  void addFull() {
    if (fullChunks.incrementAndGet() == MAX_FULL_CHUNKS / 4) {
      LockSupport.unpark(writer);
    }
  }

  Chunk take(int words) {
    if (words == CHUNK_WORDS) {
      synchronized (spares) {
        if (!spares.isEmpty()) {
          return spares.pop();
        }
      }
    }
    return new Chunk(words);
  }

  /** The writer has read a full chunk. */
  void recycle(Chunk chunk) {
    if (chunk.words.length == CHUNK_WORDS) {
      Arrays.fill(chunk.references, null);
      chunk.published.set(0);
      chunk.next = null;
      synchronized (spares) {
        spares.push(chunk);
      }
    }
    fullChunks.decrementAndGet();
    noteProgress();
  }

  void releaseSpares() {
    synchronized (spares) {
      while (spares.size() > IDLE_SPARES) {
        spares.pop();
      }
    }
  }

  /** Whether whole chunks are waiting. */
  boolean isBusy() {
    return fullChunks.get() > 1;
  }

  void noteProgress() {
    progress.incrementAndGet();
  }

  /** Returns false, and counts a dropped line, if the backlog is full and the writer is stuck. */
  boolean awaitRoom() {
    if (fullChunks.get() < MAX_FULL_CHUNKS || await(() -> fullChunks.get() < MAX_FULL_CHUNKS)) {
      return true;
    }
    dropped.incrementAndGet();
    return false;
  }

  /** Waits only while the writer makes progress, and not at all while a known stall lasts. */
  boolean await(BooleanSupplier done) {
    long seen = progress.get();
    long quietNanos = 0;
    while (!done.getAsBoolean()) {
      if (seen == stalledAt || quietNanos > STALL_NANOS) {
        stalledAt = seen;
        return false;
      }
      LockSupport.unpark(writer);
      long before = System.nanoTime();
      LockSupport.parkNanos(POLL_NANOS);
      // A long nap means that the whole JVM was paused, which is not the disk's fault.
      quietNanos += Math.min(System.nanoTime() - before, STALL_NANOS / 20);
      if (progress.get() != seen) {
        seen = progress.get();
        quietNanos = 0;
      }
    }
    return true;
  }

  void countDropped(long lines) {
    dropped.addAndGet(lines);
  }

  long dropped() {
    return dropped.get();
  }
}
