package dev.catwalk.runtime.probe;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.base.Cells;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A probe for one site that deals with most of its calls without a {@link Call}, which is much
 * cheaper. Nothing keeps game code from being probed meanwhile, so {@link #apply} and {@link
 * #leave} must call none.
 */
public abstract class Shortcut implements Probe, Function<@Nullable Object, @Nullable Object> {
  private @Nullable Site site;
  private @Nullable Object token;

  /**
   * Woven code calls this in place of {@link Site#apply}, and nothing catches what it throws. It
   * returns null if the call is of no further interest, or the result of a method below.
   */
  @Override
  public abstract @Nullable Object apply(@Nullable Object self);

  /** Runs in place of {@link #exit}. Returns false to have both enter and exit run now instead. */
  public boolean leave(Object self, boolean threw) {
    return true;
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    return false;
  }

  /** Comes before the site opens. */
  final void serve(Site own, Cells cells) {
    site = own;
    token = cells.hold(this);
  }

  final Site site() {
    return requireNonNull(site);
  }

  /** Asks for {@link #leave}. Only for a probe that reads no arguments. */
  protected final @Nullable Object leaving() {
    return token;
  }

  /** Goes the way of any other probe. */
  protected final @Nullable Object entering(@Nullable Object self) {
    return site().apply(self);
  }

  protected final @Nullable Object failed(Throwable failure) {
    site().failed(failure);
    return null;
  }
}
