package dev.catwalk.agent.bridge;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What woven code calls. The build moves it to {@code java.lang}, which every class loader and
 * module can see. It is never unloaded: it serves each later attach and does nothing in between, so
 * any change to it needs a new number in its name.
 *
 * <p>A token is null when the call is of no interest, and every method accepts that.
 */
public abstract class CatwalkBridge2 {
  private static volatile @Nullable CatwalkBridge2 handler;

  /** Null at a closed site. Volatile, so that the JIT cannot lift the test out of a game's loop. */
  @SuppressWarnings({"unchecked", "rawtypes"})
  private static volatile @Nullable Function<@Nullable Object, @Nullable Object>[] targets =
      new Function[64];

  private static int siteCount;

  protected CatwalkBridge2() {}

  public static @Nullable Function<@Nullable Object, @Nullable Object> target(int site) {
    return targets[site];
  }

  /** For woven code that cannot branch. */
  public static @Nullable Object begin(int site, @Nullable Object self) {
    Function<@Nullable Object, @Nullable Object> target = targets[site];
    return target == null ? null : target.apply(self);
  }

  public static void argument(@Nullable Object token, long value) {
    CatwalkBridge2 current = handler;
    if (token != null && current != null) {
      current.onArgument(token, value);
    }
  }

  public static void argument(@Nullable Object token, double value) {
    argument(token, Double.doubleToRawLongBits(value));
  }

  public static void argument(@Nullable Object token, @Nullable Object value) {
    CatwalkBridge2 current = handler;
    if (token != null && current != null) {
      current.onArgument(token, value);
    }
  }

  public static @Nullable Object enter(@Nullable Object token, @Nullable Object self) {
    CatwalkBridge2 current = handler;
    return token == null || current == null ? null : current.onEnter(token, self);
  }

  public static void returned(long value, @Nullable Object token, @Nullable Object self) {
    exit(token, self, value, null, null);
  }

  public static void returned(double value, @Nullable Object token, @Nullable Object self) {
    exit(token, self, Double.doubleToRawLongBits(value), null, null);
  }

  public static void returned(
      @Nullable Object value, @Nullable Object token, @Nullable Object self) {
    exit(token, self, 0, value, null);
  }

  public static void threw(Throwable thrown, @Nullable Object token, @Nullable Object self) {
    exit(token, self, 0, null, thrown);
  }

  private static void exit(
      @Nullable Object token,
      @Nullable Object self,
      long bits,
      @Nullable Object result,
      @Nullable Throwable thrown) {
    CatwalkBridge2 current = handler;
    if (token != null && current != null) {
      current.onExit(token, self, bits, result, thrown);
    }
  }

  /** Sites are never reused, because a frame of an earlier attach may still be running. */
  protected static synchronized int addSite() {
    if (siteCount == targets.length) {
      targets = Arrays.copyOf(targets, siteCount * 2);
    }
    return siteCount++;
  }

  /** Does nothing once the caller has been disconnected. */
  protected static synchronized void setTarget(
      CatwalkBridge2 caller,
      int site,
      @Nullable Function<@Nullable Object, @Nullable Object> target) {
    @Nullable Function<@Nullable Object, @Nullable Object>[] all = targets;
    if (caller == handler) {
      all[site] = target;
      targets = all;
    }
  }

  /** Returns false if another agent is connected. */
  protected static synchronized boolean connect(CatwalkBridge2 newHandler) {
    if (handler != null) {
      return false;
    }
    handler = newHandler;
    return true;
  }

  protected static synchronized void disconnect() {
    Arrays.fill(targets, null);
    handler = null;
  }

  protected abstract void onArgument(Object token, long bits);

  protected abstract void onArgument(Object token, @Nullable Object reference);

  protected abstract @Nullable Object onEnter(Object token, @Nullable Object self);

  protected abstract void onExit(
      Object token,
      @Nullable Object self,
      long bits,
      @Nullable Object result,
      @Nullable Throwable thrown);
}
