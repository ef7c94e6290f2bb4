package dev.catwalk.agent.bridge;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What woven code calls. The build moves it to {@code java.lang}, which every class loader and
 * module can see. It is never unloaded: it serves each later attach and does nothing in between, so
 * any change to it needs a new number in its name.
 *
 * <p>A token is null when the call is of no interest, and every method accepts that.
 */
public abstract class CatwalkBridge1 {
  private static volatile @Nullable CatwalkBridge1 handler;

  /** Volatile, so that the JIT cannot lift the test out of a game's loop. */
  private static volatile boolean[] gates = new boolean[64];

  private static int gateCount;
  private static int siteCount;

  protected CatwalkBridge1() {}

  public static boolean isOpen(int gate) {
    return gates[gate];
  }

  public static @Nullable Object begin(int gate, int site, @Nullable Object self) {
    CatwalkBridge1 current = handler;
    return current == null || !gates[gate] ? null : current.onBegin(site, self);
  }

  public static void argument(@Nullable Object token, long value) {
    CatwalkBridge1 current = handler;
    if (token != null && current != null) {
      current.onArgument(token, value);
    }
  }

  public static void argument(@Nullable Object token, double value) {
    argument(token, Double.doubleToRawLongBits(value));
  }

  public static void argument(@Nullable Object token, @Nullable Object value) {
    CatwalkBridge1 current = handler;
    if (token != null && current != null) {
      current.onArgument(token, value);
    }
  }

  public static @Nullable Object enter(@Nullable Object token, @Nullable Object self) {
    CatwalkBridge1 current = handler;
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
    CatwalkBridge1 current = handler;
    if (token != null && current != null) {
      current.onExit(token, self, bits, result, thrown);
    }
  }

  /**
   * Gates and sites are never reused, because a frame of an earlier attach may still be running.
   */
  public static synchronized int addGate() {
    if (gateCount == gates.length) {
      gates = Arrays.copyOf(gates, gateCount * 2);
    }
    return gateCount++;
  }

  public static synchronized void setGate(int gate, boolean open) {
    boolean[] all = gates;
    all[gate] = open;
    gates = all;
  }

  public static synchronized int firstFreeSite() {
    return siteCount;
  }

  /** Returns false if another agent is connected. */
  protected static synchronized boolean connect(CatwalkBridge1 newHandler) {
    if (handler != null) {
      return false;
    }
    handler = newHandler;
    return true;
  }

  protected static synchronized void disconnect(int nextSite) {
    siteCount = nextSite;
    handler = null;
  }

  protected abstract @Nullable Object onBegin(int site, @Nullable Object self);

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
