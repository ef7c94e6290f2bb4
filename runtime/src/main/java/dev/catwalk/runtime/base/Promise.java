package dev.catwalk.runtime.base;

import java.util.concurrent.FutureTask;

/**
 * A result that one thread gives and another waits for. The first CompletableFuture would fix the
 * size of the common pool, which the game may not have chosen yet.
 */
public final class Promise<T> extends FutureTask<T> {
  public Promise() {
    super(
        () -> {
          throw new UnsupportedOperationException("A promise is completed, not run.");
        });
  }

  public void complete(T value) {
    set(value);
  }

  public void completeExceptionally(Throwable failure) {
    setException(failure);
  }
}
