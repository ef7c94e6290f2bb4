package dev.catwalk.games.churn;

import dev.catwalk.games.script.Script;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;

/** Loads a mod in a loader of its own, plays it and drops it. */
public final class ModHost {
  private static WeakReference<ClassLoader> loader;

  public static final class Pet implements Runnable {
    private int state;

    @Override
    public void run() {
      spawn();
      tick();
      tick();
      destroy();
    }

    void spawn() {
      state = 1;
    }

    void tick() {
      state *= 2;
    }

    void destroy() {
      state = -state;
    }
  }

  private ModHost() {}

  public static void main(String[] arguments) throws Exception {
    Script.run(ModHost.class);
  }

  static String play() throws Exception {
    URL[] classes = {ModHost.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader mod = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
      ((Runnable) mod.loadClass(ModHost.class.getName() + "$Pet").getConstructor().newInstance())
          .run();
      loader = new WeakReference<>(mod);
    }
    return "played";
  }

  static boolean unloaded() {
    System.gc();
    return loader.refersTo(null);
  }
}
