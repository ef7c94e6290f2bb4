package dev.catwalk.games.server;

import dev.catwalk.games.script.Script;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.LogManager;

/** Ticks on a thread of its own, and rests in between. A script gives its next tick a chore. */
public final class Server {
  private static final Server INSTANCE = new Server();
  private static final Queue<Runnable> CHORES = new ConcurrentLinkedQueue<>();
  private static final Semaphore DOOR = new Semaphore(0);
  private static Object[] ballast;

  int players = 3;
  final Object image = null;

  /** Chosen late, which works only if nobody has started the JDK's logging. */
  public static final class LateLogManager extends LogManager {}

  public static void main(String[] arguments) throws Exception {
    long restMillis = Long.parseLong(arguments[0]);
    Thread loop = new Thread(() -> loop(restMillis), "Server thread");
    loop.setDaemon(true);
    loop.start();
    Script.run(Server.class);
  }

  private static void loop(long restMillis) {
    while (true) {
      INSTANCE.tick();
      rest(restMillis);
    }
  }

  private static void rest(long millis) {
    long due = System.nanoTime() + millis * 1_000_000;
    while (due - System.nanoTime() > 0) {
      LockSupport.parkNanos(due - System.nanoTime());
    }
  }

  void tick() {
    Runnable chore = CHORES.poll();
    if (chore != null) {
      chore.run();
    }
  }

  int seatsLeft() {
    return 8 - players;
  }

  static void save() {
    CHORES.add(Server::writeWorld);
  }

  private static void writeWorld() {
    rest(600);
  }

  static void fill() {
    for (int i = 0; i < 4_000_000; i++) {
      ballast = new Object[] {ballast};
    }
  }

  static void collect() {
    CHORES.add(System::gc);
  }

  static void hang() throws InterruptedException {
    Semaphore begun = new Semaphore(0);
    CHORES.add(() -> waitForever(begun));
    begun.acquire();
  }

  private static void waitForever(Semaphore begun) {
    begun.release();
    DOOR.acquireUninterruptibly();
  }

  static void resume() {
    DOOR.release();
  }

  static String logManager() {
    System.setProperty("java.util.logging.manager", LateLogManager.class.getName());
    return LogManager.getLogManager().getClass().getSimpleName();
  }
}
