package dev.catwalk.runtime.log;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A stretch of one thread's lines. That thread appends and the writer reads, without a lock. */
final class Chunk {
  final long[] words;
  final @Nullable Object[] references;

  /** How many words hold whole lines. */
  final AtomicInteger published = new AtomicInteger();

  /** Set once nothing more will be published here. */
  volatile @Nullable Chunk next;

  Chunk(int wordCapacity) {
    words = new long[wordCapacity];
    references = new Object[wordCapacity / 2];
  }
}
