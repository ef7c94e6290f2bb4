package dev.catwalk.games.hosts;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Eight threads load one library in eight orders, through shared loaders of both kinds. */
public final class Stampede {
  private static final int THREADS = 8;
  private static final AtomicInteger LOADED = new AtomicInteger();

  static class Beast {
    void run() {}
  }

  static class Bull extends Beast {}

  /** Locks itself, since it is not registered as parallel capable. */
  private static final class OneAtATime extends URLClassLoader {
    OneAtATime(URL[] jars) {
      super(jars, getPlatformClassLoader());
    }
  }

  private Stampede() {}

  public static void main(String[] arguments) throws Exception {
    URL[] jars = {new File(arguments[0]).toURI().toURL()};
    List<ClassLoader> loaders =
        List.of(
            new OneAtATime(jars), new URLClassLoader(jars, ClassLoader.getPlatformClassLoader()));
    List<String> names;
    try (JarFile jar = new JarFile(arguments[0])) {
      names =
          jar.stream()
              .map(JarEntry::getName)
              .filter(name -> name.matches("[^-]*\\.class"))
              .map(name -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
              .toList();
    }
    List<FutureTask<Void>> tasks = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      List<String> order = new ArrayList<>(names);
      Collections.shuffle(order, new Random(Long.parseLong(arguments[1]) * THREADS + i));
      ClassLoader loader = loaders.get(i % 2);
      tasks.add(new FutureTask<>(() -> load(order, loader)));
    }
    tasks.forEach(task -> new Thread(task).start());
    for (FutureTask<Void> task : tasks) {
      task.get();
    }
    System.out.println("missed " + (names.size() * THREADS - LOADED.get()) + " of " + names.size());
  }

  private static Void load(List<String> names, ClassLoader loader) throws ClassNotFoundException {
    new Bull().run();
    for (String name : names) {
      // Listing the methods links the class, and so verifies it.
      if (Class.forName(name, false, loader).getDeclaredMethods() != null) {
        LOADED.incrementAndGet();
      }
    }
    return null;
  }
}
