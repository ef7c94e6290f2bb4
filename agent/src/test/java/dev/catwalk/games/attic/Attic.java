package dev.catwalk.games.attic;

import dev.catwalk.games.script.Script;
import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Keeps things in every sort of place. */
@SuppressWarnings({
  "JdkObsolete",
  "IdentityHashMapUsage",
  "StaticAssignmentInConstructor",
  "ReachabilityFenceUsage"
})
public final class Attic {
  static final List<Object> LIST = new ArrayList<>();
  static final List<Object> LINKED = new LinkedList<>();
  static final Map<Object, Object> MAP = new HashMap<>();
  static final Map<Object, Object> CONCURRENT = new ConcurrentHashMap<>();
  static final Map<Object, Object> WEAK = new WeakHashMap<>();
  static final Map<Object, Object> IDENTITY = new IdentityHashMap<>();
  static final Set<Object> SET = new HashSet<>();
  static final ThreadLocal<Thing> LOCAL = new ThreadLocal<>();
  static final Object KEY = new Rude();
  static Supplier<Object> lambda;
  static Object optional;
  static Thread loader;
  static SoftReference<Thing> cache;
  static Link links;
  static List<byte[]> ballast = new ArrayList<>();

  public static class Thing {
    final String label;
    boolean gone;
    Thing part;

    Thing(String label) {
      this.label = label;
    }

    Thing close() {
      gone = true;
      return this;
    }
  }

  static final class Scene extends Thing {
    Scene() {
      super("Menu");
      part = new Thing("Button").close();
      loader =
          new Thread() {
            @Override
            public void run() {
              part.close();
            }
          };
    }
  }

  static final class Rude {
    @Override
    public String toString() {
      System.out.println("toString ran");
      return "rude";
    }
  }

  record Link(Object next) {}

  public static void main(String[] arguments) throws Exception {
    LIST.addAll(
        List.of("a", "b", new Thing("InList"), new ArrayList<>(List.of(new Thing("Nested")))));
    LINKED.addAll(List.of("a", "b", "c", new Thing("InLinked"), "d"));
    MAP.put("boss\n", new Thing("InMap"));
    MAP.put(new Thing("IsKey"), "value");
    CONCURRENT.put(42, new Thing("InConcurrent"));
    WEAK.put(KEY, new Thing("InWeak"));
    IDENTITY.put(TimeUnit.DAYS, new Thing("InIdentity"));
    SET.add(new Thing("InSet"));
    LOCAL.set(new Thing("InLocal"));
    lambda = capture(new Thing("InLambda"));
    cache = new SoftReference<>(new Thing("InCache").close());
    new Thing("Garbage").close();
    Thing onStack = new Thing("OnStack");
    onStack.part = new Thing("BelowStack");
    Script.run(Attic.class);
    Reference.reachabilityFence(onStack);
  }

  static Supplier<Object> capture(Thing thing) {
    return () -> thing;
  }

  static void leak() {
    new Scene().close();
    for (int i = 0; i < 5; i++) {
      MAP.put(i, new Thing("Bullet").close());
    }
  }

  /** Loads Plugin where the class of one of its fields cannot be found. */
  static void loadPlugin() throws Exception {
    byte[] bytes;
    try (var in = Attic.class.getResourceAsStream("Plugin.class")) {
      bytes = in.readAllBytes();
    }
    class Partial extends ClassLoader {
      Partial() {
        super(null);
      }

      Class<?> define() {
        return defineClass(null, bytes, 0, bytes.length);
      }

      @Override
      public java.io.InputStream getResourceAsStream(String name) {
        return Attic.class.getClassLoader().getResourceAsStream(name);
      }
    }
    optional =
        new Partial().define().getConstructor(Object.class).newInstance(new Thing("InPlugin"));
  }

  static void makeLongChain() {
    links = new Link(new Thing("Far"));
    for (int i = 1; i < 1_000_000; i++) {
      links = new Link(links);
    }
  }

  static void fill() {
    Runtime runtime = Runtime.getRuntime();
    for (int round = 0; round < 3; round++) {
      System.gc();
      while (runtime.totalMemory() - runtime.freeMemory() < 0.85 * runtime.maxMemory()) {
        ballast.add(new byte[10_000]);
      }
    }
  }

  static void dropBallast() {
    ballast = null;
  }
}
