package dev.catwalk.runtime.probe;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One probe in one woven method. Woven code calls it, or its shortcut, with nothing in between, so
 * that the JIT sees one class at each place and can inline it.
 */
public final class Site implements Function<@Nullable Object, @Nullable Object> {
  final Probe probe;

  private final Dispatcher dispatcher;
  private final int number;
  private final String method;
  private final boolean readsArguments;
  private volatile boolean isRemoved;
  private volatile boolean hasFailed;

  Site(Dispatcher dispatcher, Probe probe, String method) {
    this.dispatcher = dispatcher;
    this.probe = probe;
    this.method = method;
    this.number = dispatcher.switchboard.newSite();
    this.readsArguments = probe.readsArguments();
  }

  public int number() {
    return number;
  }

  public String method() {
    return method;
  }

  public boolean readsArguments() {
    return readsArguments;
  }

  /** Returns the call's token, or null if it is of no further interest. */
  @Override
  public @Nullable Object apply(@Nullable Object self) {
    return dispatcher.begin(this, self);
  }

  /** Calls that are running still get their exits. */
  public synchronized void setOpen(boolean open) {
    dispatcher.switchboard.connect(
        number, !open || isRemoved ? null : probe instanceof Shortcut shortcut ? shortcut : this);
  }

  /** For good. Running calls still get their exits, so that what a probe counts stays balanced. */
  public synchronized void remove() {
    isRemoved = true;
    setOpen(false);
  }

  boolean isRemoved() {
    return isRemoved;
  }

  boolean hasFailed() {
    return hasFailed;
  }

  void failed(Throwable failure) {
    // Running out of stack or heap is the game's condition, and it passes.
    if (!(failure instanceof VirtualMachineError)) {
      hasFailed = true;
      remove();
      dispatcher.health.report("Switched off the hook in " + method, failure);
    }
  }
}
