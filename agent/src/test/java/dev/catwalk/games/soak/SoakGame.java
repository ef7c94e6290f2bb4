package dev.catwalk.games.soak;

import static java.util.stream.Collectors.joining;

import dev.catwalk.games.script.Script;
import java.awt.image.BufferedImage;
import java.io.File;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Levels that spawn and despawn, each on its own thread. The result depends only on how many ticks
 * each has run. Given those numbers as arguments, it replays them at full speed.
 */
public final class SoakGame {
  static final List<Level> LEVELS = Stream.of(0, 1, 2).map(Level::new).toList();
  static final Screen SCREEN = new Screen();
  static final Hero HERO = new Hero();
  private static final List<Thread> THREADS = new ArrayList<>();
  private static volatile boolean running = true;

  /** Commands may write to the hero, so the result leaves it out. */
  static class Hero {
    int glow;
    float speed = 2;
  }

  static class Spark {
    final long heat;

    Spark(long heat) {
      this.heat = heat;
    }
  }

  static class Enemy {
    final Level level;
    int hp;

    Enemy(Level level, int hp) {
      this.level = level;
      this.hp = hp;
    }

    void spawn() {
      level.mix(hp);
    }

    void update() {
      level.mix(--hp);
    }

    Spark despawn() {
      return new Spark(hp * 7L);
    }
  }

  static class Level {
    final int id;
    final Random random;
    final Deque<Enemy> enemies = new ArrayDeque<>();
    volatile int ticks;
    long checksum;

    Level(int id) {
      this.id = id;
      random = new Random(id);
    }

    void tick() {
      for (int i = random.nextInt(40); i > 0; i--) {
        enemies.add(new Enemy(this, random.nextInt(1000)));
        enemies.getLast().spawn();
      }
      enemies.forEach(Enemy::update);
      for (int keep = 100 + random.nextInt(50); enemies.size() > keep; ) {
        mix(enemies.remove().despawn().heat);
      }
      int tick = ticks;
      note(id, tick);
      ticks = tick + 1;
    }

    void mix(long value) {
      checksum = checksum * 31 + value;
    }

    /** Tracing this gives the numbered lines. */
    void note(int level, int number) {}
  }

  static class Screen {
    final BufferedImage image = new BufferedImage(160, 90, BufferedImage.TYPE_INT_RGB);
    int frame;

    void draw() {
      frame++;
      image.setRGB(frame % image.getWidth(), frame % image.getHeight(), frame);
    }
  }

  private SoakGame() {}

  public static void main(String[] arguments) throws Exception {
    if (arguments.length > 0) {
      for (Level level : LEVELS) {
        while (level.ticks < Integer.parseInt(arguments[level.id])) {
          level.tick();
        }
      }
      System.out.println("result " + finish());
      return;
    }
    LEVELS.forEach(level -> repeat("Level " + level.id, level::tick));
    repeat("Screen", SCREEN::draw);
    Script.run(SoakGame.class);
  }

  static String ticks() {
    return LEVELS.stream().map(level -> "" + level.ticks).collect(joining(" "));
  }

  static String finish() throws InterruptedException {
    running = false;
    for (Thread thread : THREADS) {
      thread.join();
    }
    return LEVELS.stream().map(level -> Long.toHexString(level.checksum)).collect(joining(" "));
  }

  /** Heap and direct memory in KiB, threads and open files. */
  static String gauges() {
    System.gc();
    long heap =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getCollectionUsage() != null)
            .mapToLong(pool -> pool.getCollectionUsage().getUsed())
            .sum();
    long direct =
        ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
            .mapToLong(BufferPoolMXBean::getMemoryUsed)
            .sum();
    return "%d %d %d %d"
        .formatted(
            heap >> 10,
            direct >> 10,
            ManagementFactory.getThreadMXBean().getThreadCount(),
            new File("/dev/fd").list().length);
  }

  private static void repeat(String name, Runnable step) {
    Runnable loop =
        () -> {
          while (running) {
            step.run();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(25));
          }
        };
    Thread thread = new Thread(loop, name);
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler(
        (dead, failure) -> {
          failure.printStackTrace();
          Runtime.getRuntime().halt(1);
        });
    THREADS.add(thread);
    thread.start();
  }
}
