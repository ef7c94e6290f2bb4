package dev.catwalk.runtime.probe;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.PerThread;
import dev.catwalk.runtime.base.Privileged;
import org.jspecify.annotations.Nullable;

/**
 * Turns what woven code reports into calls of probes. Woven code carries a token from step to step:
 * {@link Site#apply}; for a probe that reads them, each argument and {@link #enter}; and at last
 * {@link #exit}.
 */
public final class Dispatcher {
  final Switchboard switchboard;
  final Health health;

  private final PerThread<CallStack> stacks;
  private final Cells cells;

  public Dispatcher(Cells cells, Health health, Switchboard switchboard) {
    this.stacks = new PerThread<>(cells, () -> new CallStack(cells));
    this.cells = cells;
    this.health = health;
    this.switchboard = switchboard;
    // Loading their classes from woven code could run woven code, such as a security manager.
    stacks.get().next();
  }

  /** The site starts closed. */
  public Site addSite(Probe probe, String method) {
    Site site = new Site(this, probe, method);
    if (probe instanceof Shortcut shortcut) {
      shortcut.serve(site, cells);
    }
    return site;
  }

  /** Runs our own work on a game's thread without probing the game code that it calls. */
  public void quietly(Runnable work) {
    CallStack stack = stacks.get();
    boolean wasBusy = stack.busy;
    stack.busy = true;
    try {
      work.run();
    } finally {
      stack.busy = wasBusy;
    }
  }

  @Nullable Object begin(Site site, @Nullable Object self) {
    CallStack stack = stacks.get();
    if (stack.busy) {
      return null;
    }
    Call call = stack.next();
    call.setSite(site);
    return site.readsArguments() ? call.token : enter(call, self);
  }

  public void argument(Object token, long bits) {
    Call call = callOf(token);
    if (call != null) {
      call.add(bits);
    }
  }

  public void argument(Object token, @Nullable Object reference) {
    Call call = callOf(token);
    if (call != null) {
      call.add(reference);
    }
  }

  /** Returns the token if the probe wants to see the exit. */
  public @Nullable Object enter(Object token, @Nullable Object self) {
    return enter(callOf(token), self);
  }

  private @Nullable Object enter(@Nullable Call call, @Nullable Object self) {
    if (call == null) {
      return null;
    }
    Site site = requireNonNull(call.site);
    CallStack stack = call.stack;
    stack.busy = true;
    try {
      if (!site.isRemoved() && enterProbe(site.probe, call, self)) {
        stack.push();
        return call.token;
      }
    } catch (Throwable failure) {
      site.failed(failure);
    } finally {
      stack.busy = false;
    }
    call.clear();
    return null;
  }

  public void exit(
      Object token,
      @Nullable Object self,
      long bits,
      @Nullable Object result,
      @Nullable Throwable thrown) {
    Object held = ((@Nullable Object[]) token)[0];
    if (!(held instanceof Shortcut shortcut)) {
      exit((Call) held, self, bits, result, thrown);
    } else if (!leaves(shortcut, requireNonNull(self), thrown != null)) {
      Object late = begin(shortcut.site(), self);
      exit(late == null ? null : callOf(late), self, bits, result, thrown);
    }
  }

  private static boolean leaves(Shortcut shortcut, Object self, boolean threw) {
    try {
      return shortcut.leave(self, threw);
    } catch (Throwable failure) {
      shortcut.failed(failure);
      return true;
    }
  }

  private void exit(
      @Nullable Call call,
      @Nullable Object self,
      long bits,
      @Nullable Object result,
      @Nullable Throwable thrown) {
    if (call == null || !call.stack.holds(call)) {
      return;
    }
    Site site = requireNonNull(call.site);
    CallStack stack = call.stack;
    stack.busy = true;
    try {
      if (!site.hasFailed()) {
        call.finish(bits, result, thrown);
        exitProbe(site.probe, call, self);
      }
    } catch (Throwable failure) {
      site.failed(failure);
    } finally {
      stack.busy = false;
      stack.pop(call);
    }
  }

  private static boolean enterProbe(Probe probe, Call call, @Nullable Object self) {
    return Privileged.isNeeded()
        ? Privileged.get(() -> probe.enter(call, self))
        : probe.enter(call, self);
  }

  private static void exitProbe(Probe probe, Call call, @Nullable Object self) {
    if (Privileged.isNeeded()) {
      Privileged.get(
          () -> {
            probe.exit(call, self);
            return true;
          });
    } else {
      probe.exit(call, self);
    }
  }

  private static @Nullable Call callOf(Object token) {
    return (Call) ((@Nullable Object[]) token)[0];
  }
}
