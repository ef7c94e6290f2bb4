package dev.catwalk.runtime.object;

/**
 * One class's ticks. They are counted without a lock, so threads that tick at once may lose a few.
 */
public final class TickCost {
  /** Primes, so that the samples do not fall on the same objects in each frame. */
  private static final int SAMPLE_EVERY = 61;

  private static final int LATER_SAMPLE_EVERY = 509;

  public long calls;
  public long samples;
  public long sampledNanos;

  /** The tick with this number is timed. */
  public long nextSample;

  /** What the counts above were when they were last reset. Only queries use these. */
  public long callsBefore;

  public long samplesBefore;
  public long nanosBefore;

  /** Returns whether to time this tick. The more samples there are, the fewer are needed. */
  public boolean count() {
    if (++calls < nextSample) {
      return false;
    }
    long taken = samples - samplesBefore;
    nextSample =
        calls
            + (taken < SAMPLE_EVERY
                ? 1
                : taken < LATER_SAMPLE_EVERY ? SAMPLE_EVERY : LATER_SAMPLE_EVERY);
    return true;
  }
}
