package dev.catwalk.runtime.object;

import dev.catwalk.api.Phase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What has happened to one object. Only objects whose rule names phases have one. */
public final class History {
  /** The steps that are no phase. A phase's step is its ordinal. */
  public static final int CONSTRUCTED = 5;

  public static final int FOUND = 6;
  public static final int COLLECTED = 7;

  /** One of each step, from the construction to the collection. */
  private static final int USUAL_EVENTS = 7;

  private static final int MAX_EVENTS = 24;

  /** Two words an event: its nanoTime; then its frame, thread and step. */
  private long[] events = new long[2 * USUAL_EVENTS];

  private int size;
  private int dropped;

  /** For each phase, in twelve bits, how many of its methods have been entered. */
  private long entered;

  /** Whether {@link SteadyObjects} has the object's hash. Changed under the registry's lock. */
  boolean isSteady;

  /** What the object's constructor made, until its begin-play has been checked. */
  public @Nullable List<TrackedObject> parts;

  /** The thread is a number that the lifecycle gives out. */
  public record Event(int step, long nanoTime, long frame, int thread) {}

  /** When it is full, the first event stays and the second goes. */
  public void add(int step, long nanoTime, long frame, int thread) {
    int at = Math.min(size, MAX_EVENTS - 1);
    long[] all = 2 * at < events.length ? events : Arrays.copyOf(events, 2 * MAX_EVENTS);
    if (size == MAX_EVENTS) {
      System.arraycopy(all, 4, all, 2, 2 * (MAX_EVENTS - 2));
      dropped++;
    }
    all[2 * at] = nanoTime;
    all[2 * at + 1] = frame << 24 | (long) thread << 8 | step;
    if (all != events) {
      events = all;
    }
    size = at + 1;
  }

  /** Any thread may ask. */
  public List<Event> events() {
    long[] all = events;
    List<Event> list = new ArrayList<>();
    for (int i = 0; i < Math.min(size, all.length / 2); i++) {
      long word = all[2 * i + 1];
      list.add(new Event((int) word & 0xff, all[2 * i], word >>> 24, (int) (word >>> 8) & 0xffff));
    }
    return list;
  }

  public int dropped() {
    return dropped;
  }

  /** Counts an entry into one of the phase's methods, and returns {@link #entries} after it. */
  public int enter(Phase phase) {
    int shift = 12 * phase.ordinal();
    long next = (entries(phase) + 1L) & 0xfff;
    entered = (entered & ~(0xfffL << shift)) | next << shift;
    return (int) next;
  }

  public int entries(Phase phase) {
    return (int) (entered >>> (12 * phase.ordinal())) & 0xfff;
  }
}
