package dev.catwalk.runtime.object;

/**
 * One class's ticks. They are counted without a lock, so threads that tick at once may lose a few.
 */
public final class TickCost {
  public long calls;
  public long samples;
  public long sampledNanos;
  public int untilSample;

  /** What the counts above were when they were last reset. Only queries use these. */
  public long callsBefore;

  public long samplesBefore;
  public long nanosBefore;
}
