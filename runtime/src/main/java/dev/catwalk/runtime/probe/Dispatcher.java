package dev.catwalk.runtime.probe;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.PerThread;
import dev.catwalk.runtime.base.Privileged;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns what woven code reports into calls of probes. Woven code carries a token from step to step:
 * {@link #begin}, each argument, {@link #enter} and at last {@link #exit}.
 */
public final class Dispatcher {
  private final PerThread<CallStack> stacks;
  private final Health health;
  private final int firstSite;
  private volatile @Nullable Site[] sites = new Site[64];
  private int siteCount;

  /** While its shortcut is open, it is the token itself as far as {@link #enter}. */
  private record Site(int number, Probe probe, @Nullable Shortcut shortcut, String method) {}

  /** Sites below {@code firstSite} belong to an earlier attach, whose frames may still run. */
  public Dispatcher(Cells cells, Health health, int firstSite) {
    this.stacks = new PerThread<>(cells, () -> new CallStack(cells));
    this.health = health;
    this.firstSite = firstSite;
    // Loading their classes from woven code could run woven code, such as a security manager.
    stacks.get().next();
  }

  public synchronized int addSite(Probe probe, String method) {
    @Nullable Site[] all = siteCount < sites.length ? sites : Arrays.copyOf(sites, siteCount * 2);
    all[siteCount] = new Site(siteCount, probe, probe instanceof Shortcut s ? s : null, method);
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

  public @Nullable Object begin(int number) {
    Site site = number < firstSite ? null : sites[number - firstSite];
    if (site == null || (site.shortcut != null && site.shortcut.isOpen())) {
      return site;
    }
    Call call = nextCall(site.number);
    return call == null ? null : call.token;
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
    if (token instanceof Site site) {
      return takesShortcut(site, self) ? null : enter(nextCall(site.number), self);
    }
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
    Call call = callOf(token);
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
    return token instanceof Site ? null : (Call) ((@Nullable Object[]) token)[0];
  }

  private @Nullable Call nextCall(int site) {
    CallStack stack = stacks.get();
    if (stack.busy) {
      return null;
    }
    Call call = stack.next();
    call.site = site;
    return call;
  }

  private boolean takesShortcut(Site site, @Nullable Object self) {
    try {
      return site.shortcut != null && site.shortcut.take(self);
    } catch (Throwable failure) {
      switchOff(site, failure);
      return true;
    }
  }

  private void switchOff(@Nullable Site site, Throwable failure) {
    // Running out of stack or heap is the game's condition, and it passes.
    if (site != null && !(failure instanceof VirtualMachineError)) {
      removeSite(firstSite + site.number);
      health.report("Switched off the hook in " + site.method, failure);
    }
  }
}
