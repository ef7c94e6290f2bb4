package dev.catwalk.runtime.base;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.ExecutionException;

/** Puts failures into the form that a command reports. */
public final class Failures {
  private Failures() {}

  /** For a command's thread, which its client interrupts by hanging up. It stays interrupted. */
  public static IllegalStateException cancelled(InterruptedException interruption) {
    Thread.currentThread().interrupt();
    return new IllegalStateException("Cancelled.", interruption);
  }

  /** What the other thread threw, as a failure of this one. */
  public static IllegalStateException passedOn(ExecutionException failure) {
    return new IllegalStateException(explain(requireNonNull(failure.getCause())), failure);
  }

  /** A refusal of ours is its message alone. Anything else needs its type to make sense. */
  public static String explain(Throwable failure) {
    String message = failure.getMessage();
    boolean refusal =
        failure instanceof IllegalArgumentException || failure instanceof IllegalStateException;
    return refusal && message != null ? message : failure.toString();
  }
}
