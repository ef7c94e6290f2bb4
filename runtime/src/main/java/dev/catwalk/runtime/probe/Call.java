package dev.catwalk.runtime.probe;

import dev.catwalk.runtime.base.Cells;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One running call of a woven method. It belongs to the calling thread and is reused, so a probe
 * must not keep it. A primitive travels as a long; a float or double as the bits of a double.
 */
public final class Call {
  /** Free for the probe to carry values from entry to exit. */
  public long time;

  public long number;
  public int mark;
  public @Nullable Object attachment;

  final CallStack stack;
  final int depth;
  final @Nullable Object[] token;
  @Nullable Site site;

  private long[] bits = new long[4];
  private @Nullable Object[] references = new Object[4];
  private int count;
  private long resultBits;
  private @Nullable Object result;
  private @Nullable Throwable thrown;

  Call(CallStack stack, int depth, Cells cells) {
    this.stack = stack;
    this.depth = depth;
    this.token = cells.hold(this);
  }

  public long bits(int argument) {
    return bits[argument];
  }

  public @Nullable Object reference(int argument) {
    return references[argument];
  }

  public long resultBits() {
    return resultBits;
  }

  public @Nullable Object result() {
    return result;
  }

  public @Nullable Throwable thrown() {
    return thrown;
  }

  /** Storing a reference costs a barrier, and most calls are of the site that came before. */
  void setSite(Site current) {
    if (site != current) {
      site = current;
    }
  }

  void add(long argument) {
    int slot = nextSlot();
    bits[slot] = argument;
  }

  void add(@Nullable Object argument) {
    int slot = nextSlot();
    references[slot] = argument;
  }

  void finish(long returnedBits, @Nullable Object returned, @Nullable Throwable failure) {
    resultBits = returnedBits;
    result = returned;
    thrown = failure;
  }

  /** Lets go of the game's objects. */
  void clear() {
    for (int i = 0; i < count; i++) {
      references[i] = null;
    }
    count = 0;
    attachment = null;
    result = null;
    thrown = null;
  }

  private int nextSlot() {
    if (count == bits.length) {
      references = Arrays.copyOf(references, count * 2);
      bits = Arrays.copyOf(bits, count * 2);
    }
    return count++;
  }
}
