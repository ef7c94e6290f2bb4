package dev.catwalk.runtime.base;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Makes Catwalk's threads: daemons that inherit nothing from the game's thread that made them. */
public final class Workers implements AutoCloseable {
  private static final long STOP_MILLIS = 2000;

  private final Set<Thread> threads = Collections.newSetFromMap(new WeakHashMap<>());
  private final Health health;

  public Workers(Health health) {
    this.health = health;
  }

  public static boolean isOurs(Thread thread) {
    return thread instanceof Worker;
  }

  /** The group above all others. Our threads are in it, so that the game's count stays the same. */
  public static ThreadGroup systemGroup() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    return group;
  }

  /** The thread is not started. It must end when interrupted. */
  public synchronized Thread newThread(String name, Runnable task) {
    Thread thread = Privileged.get(() -> new Worker("Catwalk " + name, task, health));
    threads.add(thread);
    return thread;
  }

  public Thread start(String name, Runnable task) {
    Thread thread = newThread(name, task);
    thread.start();
    return thread;
  }

  /** A pool whose threads end after a few idle seconds. Its owner shuts it down. */
  public ExecutorService pool(String name, int size) {
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            size,
            size,
            5,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            task -> newThread(name, task));
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  /** Interrupts every thread but the caller, and waits briefly for each. */
  @Override
  public void close() {
    List<Thread> others;
    synchronized (this) {
      others = new ArrayList<>(threads);
    }
    others.remove(Thread.currentThread());
    others.forEach(Thread::interrupt);
    others.forEach(thread -> await(thread, STOP_MILLIS));
  }

  /**
   * Lets a thread of the game's have this core, and tells for how many nanoseconds. Linux ignores a
   * Java thread's priority.
   */
  @SuppressWarnings("ThreadPriorityCheck")
  public static long giveWay() {
    long start = System.nanoTime();
    Thread.yield();
    return System.nanoTime() - start;
  }

  /** Gives up after that long, or when this thread is interrupted, which it then stays. */
  public static void await(Thread thread, long millis) {
    try {
      thread.join(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static final class Worker extends Thread implements Thread.UncaughtExceptionHandler {
    private final Health health;

    Worker(String name, Runnable task, Health health) {
      super(systemGroup(), task, name, 0, false);
      this.health = health;
      setDaemon(true);
      setContextClassLoader(ClassLoader.getPlatformClassLoader());
      // The game's default handler may well show a crash dialog and exit.
      setUncaughtExceptionHandler(this);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
      health.report(getName() + " stopped", failure);
    }
  }
}
