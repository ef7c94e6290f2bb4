package dev.catwalk.runtime.probe;

import java.util.List;

/** A plan in force. */
public interface Weaving extends AutoCloseable {
  /** A closed gate costs woven code one load and one branch. No class is rewritten. */
  void setOpen(boolean open);

  /** The methods woven so far, as {@code a.B#c(int)}. */
  List<String> methods();

  /** What could not be woven, and why. */
  List<String> failures();

  /** Restores the bytecode. */
  @Override
  void close();
}
