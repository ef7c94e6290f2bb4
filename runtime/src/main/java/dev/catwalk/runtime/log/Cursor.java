package dev.catwalk.runtime.log;

import static java.util.Objects.requireNonNull;

import java.lang.ref.WeakReference;

/** The writer's place in one thread's lines. */
final class Cursor {
  final String threadName;

  Chunk chunk;
  int word;
  int reference;

  private final WeakReference<Thread> thread;
  private int published;

  /** Made on the thread whose lines it reads. */
  Cursor(Chunk first) {
    this.chunk = first;
    this.thread = new WeakReference<>(Thread.currentThread());
    this.threadName = Thread.currentThread().getName();
  }

  /** Moves on to the next chunk if need be. */
  boolean hasLine(Backlog backlog) {
    while (word == published) {
      // The link is read first: once it is set, the count after it is final.
      Chunk next = chunk.next;
      published = chunk.published.getAcquire();
      if (word == published) {
        if (next == null) {
          return false;
        }
        backlog.recycle(chunk);
        chunk = next;
        word = 0;
        reference = 0;
        published = 0;
      }
    }
    return true;
  }

  long time() {
    return chunk.words[word];
  }

  boolean threadHasEnded() {
    Thread owner = thread.get();
    return owner == null || !owner.isAlive();
  }

  long nextWord() {
    return chunk.words[word++];
  }

  Object nextReference() {
    return requireNonNull(chunk.references[reference++]);
  }
}
