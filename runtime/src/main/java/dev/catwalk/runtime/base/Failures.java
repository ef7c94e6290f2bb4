package dev.catwalk.runtime.base;

/** Puts a failure into words. */
public final class Failures {
  private Failures() {}

  /** A refusal of ours is its message alone. Anything else needs its type to make sense. */
  public static String explain(Throwable failure) {
    String message = failure.getMessage();
    boolean refusal =
        failure instanceof IllegalArgumentException || failure instanceof IllegalStateException;
    return refusal && message != null ? message : failure.toString();
  }
}
