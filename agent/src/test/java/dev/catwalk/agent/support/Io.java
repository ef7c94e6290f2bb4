package dev.catwalk.agent.support;

import java.util.concurrent.Callable;

/** Spares tests and polling lambdas the checked exceptions that can only mean a failed test. */
final class Io {
  private Io() {}

  static <T> T get(Callable<T> action) {
    try {
      return action.call();
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }
}
