package dev.catwalk.bench.scale;

import dev.catwalk.api.LogCategory;
import dev.catwalk.api.Verbosity;
import dev.catwalk.bench.harness.Bursts;
import java.awt.image.BufferedImage;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.dynamic.loading.ClassLoadingStrategy;

/**
 * A game of an awkward shape. A tenth of its objects form one chain of outers, half share one
 * outer, and the rest form a tree. There is a class and a log category for each 600 objects, every
 * 50th name is long, every 100th object has leaked, and eight threads have made them all.
 */
final class Realm {
  static final List<Thing> ALL = new ArrayList<>();
  static final List<Thing> LEAKED = new ArrayList<>();

  private static final int THREADS = 8;
  private static final int TICKING = 1000;

  final BufferedImage picture = new BufferedImage(1280, 720, BufferedImage.TYPE_INT_RGB);
  final List<LogCategory> categories = new ArrayList<>();

  Realm(int size) throws InterruptedException {
    List<Class<? extends Thing>> classes = new ArrayList<>();
    for (int i = 0; i < 2 + size / 600; i++) {
      classes.add(subclass(i));
      categories.add(LogCategory.of("LogRegion" + i, Verbosity.LOG, Verbosity.VERY_VERBOSE));
    }
    Thing[] things = new Thing[size];
    List<Thread> makers = new ArrayList<>();
    for (int thread = 0; thread < THREADS; thread++) {
      int first = thread;
      makers.add(
          new Thread(
              () -> {
                for (int i = first; i < size; i += THREADS) {
                  things[i] = make(classes.get(i % classes.size()), i);
                }
              }));
    }
    makers.forEach(Thread::start);
    for (Thread maker : makers) {
      maker.join();
    }
    for (int i = 0; i < size; i++) {
      things[i].parent = i == 0 ? null : things[i <= size / 10 ? i - 1 : i % 2 == 0 ? 0 : i / 8];
      boolean leaks = i > size / 8 && i % 100 == 0;
      (leaks ? LEAKED : ALL).add(things[i]);
    }
    LEAKED.forEach(Thing::destroy);
  }

  void play() {
    for (int frame = 0; !Thread.interrupted(); frame++) {
      long start = System.nanoTime();
      frame(frame);
      Bursts.sleepUntil(start + 1_000_000_000 / 60);
    }
  }

  void frame(int number) {
    for (int i = 0; i < Math.min(TICKING, ALL.size()); i++) {
      ALL.get(i).tick();
    }
    ALL.get(1).damage(number, ALL.get(2));
    categories.get(number % categories.size()).log("{} is at frame {}", ALL.get(3), number);
  }

  private static Class<? extends Thing> subclass(int number) {
    return new ByteBuddy()
        .subclass(Thing.class)
        .name(Thing.class.getName() + "Kind" + number)
        .make()
        .load(
            Thing.class.getClassLoader(),
            ClassLoadingStrategy.UsingLookup.of(MethodHandles.lookup()))
        .getLoaded();
  }

  private static Thing make(Class<? extends Thing> type, int number) {
    try {
      Thing thing = type.getConstructor().newInstance();
      thing.name = "T" + number + (number % 50 == 49 ? "x".repeat(300) : "");
      thing.beginPlay();
      return thing;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
