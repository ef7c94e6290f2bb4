package dev.catwalk.runtime.probe;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.PerThread;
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

  private record Site(Probe probe, String method) {}

  /** Sites below {@code firstSite} belong to an earlier attach, whose frames may still run. */
  public Dispatcher(Cells cells, Health health, int firstSite) {
    this.stacks = new PerThread<>(cells, () -> new CallStack(cells));
    this.health = health;
    this.firstSite = firstSite;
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

  public @Nullable Object begin(int site) {
    CallStack stack = stacks.get();
    if (stack.busy || site < firstSite) {
      return null;
    }
    Call call = stack.next();
    call.site = site - firstSite;
    return call.token;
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
    Call call = callOf(token);
    if (call == null) {
      return null;
    }
    Site site = sites[call.site];
    CallStack stack = call.stack;
    stack.busy = true;
    try {
      if (site != null && site.probe.enter(call, self)) {
        stack.push();
        return token;
      }
    } catch (Throwable failure) {
      switchOff(call, failure);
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
        site.probe.exit(call, self);
      }
    } catch (Throwable failure) {
      switchOff(call, failure);
    } finally {
      stack.busy = false;
      stack.pop(call);
    }
  }

  private static @Nullable Call callOf(Object token) {
    return (Call) ((@Nullable Object[]) token)[0];
  }

  private void switchOff(Call call, Throwable failure) {
    Site site = sites[call.site];
    // Running out of stack or heap is the game's condition, and it passes.
    if (site != null && !(failure instanceof VirtualMachineError)) {
      removeSite(firstSite + call.site);
      health.report("Switched off the hook in " + site.method, failure);
    }
  }
}
