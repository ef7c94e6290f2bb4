package dev.catwalk.runtime.probe;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.PerThread;
import dev.catwalk.runtime.base.Privileged;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns what woven code reports into calls of probes. Woven code carries a token from step to step:
 * {@link #begin}; for a probe that reads them, each argument and {@link #enter}; and at last {@link
 * #exit}.
 */
public final class Dispatcher {
  private final PerThread<CallStack> stacks;
  private final Cells cells;
  private final Health health;
  private final int firstSite;
  private volatile @Nullable Site[] sites = new Site[64];
  private int siteCount;

  private final class Site {
    final int number = siteCount;
    final Probe probe;
    final boolean readsArguments;
    final @Nullable Shortcut shortcut;
    final String method;

    /** The token of a call that the shortcut will leave. */
    final @Nullable Object[] token = cells.hold(this);

    Site(Probe probe, String method) {
      this.probe = probe;
      this.readsArguments = probe.readsArguments();
      this.shortcut = probe instanceof Shortcut own ? own : null;
      this.method = method;
    }
  }

  /** Sites below {@code firstSite} belong to an earlier attach, whose frames may still run. */
  public Dispatcher(Cells cells, Health health, int firstSite) {
    this.stacks = new PerThread<>(cells, () -> new CallStack(cells));
    this.cells = cells;
    this.health = health;
    this.firstSite = firstSite;
    // Loading their classes from woven code could run woven code, such as a security manager.
    stacks.get().next();
  }

  public synchronized int addSite(Probe probe, String method) {
    @Nullable Site[] all = siteCount < sites.length ? sites : Arrays.copyOf(sites, siteCount * 2);
    all[siteCount] = new Site(probe, method);
    sites = all;
    return firstSite + siteCount++;
  }

  public synchronized void removeSite(int site) {
    sites[site - firstSite] = null;
  }

  public synchronized int nextSite() {
    return firstSite + siteCount;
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

  /** Returns null if the call is of no further interest. */
  public @Nullable Object begin(int number, @Nullable Object self) {
    Site site = number < firstSite ? null : sites[number - firstSite];
    if (site == null) {
      return null;
    }
    if (site.shortcut != null && self != null) {
      try {
        Shortcut.Rest rest = site.shortcut.take(self);
        if (rest != Shortcut.Rest.ENTER) {
          return rest == Shortcut.Rest.LEAVE ? site.token : null;
        }
      } catch (Throwable failure) {
        switchOff(site, failure);
        return null;
      }
    }
    return beginCall(site, self);
  }

  private @Nullable Object beginCall(Site site, @Nullable Object self) {
    CallStack stack = stacks.get();
    if (stack.busy) {
      return null;
    }
    Call call = stack.next();
    call.site = site.number;
    return site.readsArguments ? call.token : enter(call, self);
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
    Site site = sites[call.site];
    CallStack stack = call.stack;
    stack.busy = true;
    try {
      if (site != null && enterProbe(site.probe, call, self)) {
        stack.push();
        return call.token;
      }
    } catch (Throwable failure) {
      switchOff(site, failure);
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
    if (!(held instanceof Site site)) {
      exit((Call) held, self, bits, result, thrown);
    } else if (!leaves(site, requireNonNull(self), thrown != null)) {
      Object late = beginCall(site, self);
      exit(late == null ? null : callOf(late), self, bits, result, thrown);
    }
  }

  private boolean leaves(Site site, Object self, boolean threw) {
    try {
      return requireNonNull(site.shortcut).leave(self, threw);
    } catch (Throwable failure) {
      switchOff(site, failure);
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
    Site site = sites[call.site];
    CallStack stack = call.stack;
    stack.busy = true;
    try {
      if (site != null) {
        call.finish(bits, result, thrown);
        exitProbe(site.probe, call, self);
      }
    } catch (Throwable failure) {
      switchOff(site, failure);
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

  private void switchOff(@Nullable Site site, Throwable failure) {
    // Running out of stack or heap is the game's condition, and it passes.
    if (site != null && !(failure instanceof VirtualMachineError)) {
      removeSite(firstSite + site.number);
      health.report("Switched off the hook in " + site.method, failure);
    }
  }
}
