package dev.catwalk.games.churn;

import dev.catwalk.games.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Spawns, re-parents, destroys and drops things on several threads at random, and prints what a
 * simple model says that a dump must then hold.
 */
public final class Churn {
  private static final List<List<Thing>> OWNED =
      Stream.<List<Thing>>generate(ArrayList::new).limit(4).toList();
  private static final Random SEEDS = new Random(7);

  static class Thing {
    final String name;
    Thing parent;
    String lastOuter = "";
    boolean destroyed;

    Thing(String name) {
      this.name = name;
    }

    void destroy() {
      destroyed = true;
      lastOuter = parent == null ? "" : parent.name;
      parent = null;
    }
  }

  static class Special extends Thing {
    Special(String name) {
      super(name);
    }
  }

  private Churn() {}

  public static void main(String[] arguments) throws Exception {
    Script.run(Churn.class);
  }

  static String round() throws InterruptedException {
    List<Thread> threads = new ArrayList<>();
    for (List<Thing> things : OWNED) {
      Random random = new Random(SEEDS.nextLong());
      threads.add(new Thread(() -> IntStream.range(0, 5000).forEach(i -> act(things, random))));
    }
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
    Set<String> model = new TreeSet<>();
    for (Thing root : OWNED.stream().flatMap(List::stream).toList()) {
      Thing thing = root;
      while (thing != null && model.add(describe(thing))) {
        thing = thing.parent;
      }
    }
    return String.join(";", model);
  }

  private static String describe(Thing thing) {
    return thing.name
        + " "
        + (thing.parent == null ? thing.lastOuter : thing.parent.name)
        + " "
        + thing.destroyed;
  }

  private static void act(List<Thing> things, Random random) {
    int choice = things.size() < 2 ? 0 : random.nextInt(1000);
    if (choice < 350) {
      String name = "t" + Long.toHexString(random.nextLong());
      things.add(random.nextBoolean() ? new Thing(name) : new Special(name));
      return;
    }
    int position = random.nextInt(things.size());
    Thing thing = things.get(position);
    Thing other = things.get(random.nextInt(things.size()));
    if (choice < 680) {
      things.remove(position);
    } else if (choice == 999) {
      System.gc();
    } else if (!thing.destroyed && choice < 900) {
      thing.parent = other == thing ? null : other;
    } else if (!thing.destroyed) {
      thing.destroy();
    }
  }
}
