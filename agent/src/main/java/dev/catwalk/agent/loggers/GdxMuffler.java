package dev.catwalk.agent.loggers;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.member.Invoker;
import java.lang.invoke.VarHandle;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for libGDX's logger during one call, and drops that call's line. It stays no longer,
 * because a game may cast its logger to its own class.
 */
final class GdxMuffler implements InvocationHandler {
  private static final long PATIENCE_MILLIS = 100;

  private final Thread owner = Thread.currentThread();
  private final Calls calls;
  private final Lock turn;
  private final Object application;
  private final Object logger;
  private final Invoker setter;
  private final Object standIn;
  private boolean lifted;

  private GdxMuffler(Calls calls, Lock turn, Object application, Object logger) {
    this.calls = calls;
    this.turn = turn;
    this.application = application;
    this.logger = logger;
    Class<?> type = calls.method(application.getClass(), "getApplicationLogger").resultType();
    setter = calls.method(application.getClass(), "setApplicationLogger", type);
    standIn = Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this);
  }

  /** Null if the line must go through. The lock keeps two threads from swapping at once. */
  static @Nullable GdxMuffler install(Calls calls, Lock turn, Object application) {
    GdxMuffler installed = null;
    try {
      if (!turn.tryLock() && !turn.tryLock(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
        return null;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return null;
    }
    try {
      Object logger = calls.find(application, "getApplicationLogger");
      if (logger != null) {
        GdxMuffler muffler = new GdxMuffler(calls, turn, application, logger);
        // Other threads read libGDX's field with no lock.
        VarHandle.releaseFence();
        Calls.invoke(muffler.setter, application, muffler.standIn);
        installed = muffler;
      }
      return installed;
    } finally {
      if (installed == null) {
        turn.unlock();
      }
    }
  }

  /** Lifts itself here as well, since a detach may take the hook's exit away. */
  @Override
  public @Nullable Object invoke(Object proxy, Method method, @Nullable Object[] arguments)
      throws Throwable {
    if (Thread.currentThread() == owner && !lifted && method.getReturnType() == void.class) {
      lift();
      return null;
    }
    try {
      return new Invoker(method).invoke(logger, arguments);
    } catch (InvocationTargetException e) {
      throw requireNonNull(e.getCause());
    }
  }

  /** On the thread that installed it. */
  @SuppressWarnings("ReferenceEquality") // The stand-in forwards equals.
  void lift() {
    if (lifted) {
      return;
    }
    lifted = true;
    try {
      if (calls.find(application, "getApplicationLogger") == standIn) {
        Calls.invoke(setter, application, logger);
      }
    } finally {
      turn.unlock();
    }
  }
}
