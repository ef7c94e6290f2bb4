package dev.catwalk.games.loggers;

import dev.catwalk.games.script.Script;
import java.io.File;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Logs through the {@link Voice} that its argument names, from a class loader of its own. */
public final class Bakery {
  private static Object voice;
  private static WeakReference<ClassLoader> library;
  private static int timesPrinted;

  private Bakery() {}

  public static void main(String[] arguments) throws Exception {
    load(arguments[0]);
    Script.run(Bakery.class);
  }

  private static void load(String name) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    ClassLoader mod =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    Thread.currentThread().setContextClassLoader(mod);
    voice = mod.loadClass(Voice.class.getName() + "$" + name).getConstructor().newInstance();
    library = new WeakReference<>(mod);
  }

  /** Gives how often the guest's toString ran. */
  static int speak() throws Exception {
    timesPrinted = 0;
    Object guest =
        new Object() {
          @Override
          public String toString() {
            timesPrinted++;
            return "Ann";
          }
        };
    Throwable failure = new IllegalStateException("hot");
    failure.setStackTrace(
        new StackTraceElement[] {new StackTraceElement("Oven", "bake", "Oven.java", 7)});
    voice
        .getClass()
        .getMethod("speak", Object.class, Throwable.class)
        .invoke(voice, guest, failure);
    return timesPrinted;
  }

  static Object level() throws Exception {
    return voice.getClass().getMethod("level").invoke(voice);
  }

  static void hush() throws Exception {
    voice.getClass().getMethod("hush").invoke(voice);
  }

  /** Gives whether the library's class loader has been collected. */
  static boolean unload() {
    voice = null;
    Thread.currentThread().setContextClassLoader(null);
    System.gc();
    return library.refersTo(null);
  }

  static void endFrame() {}
}
