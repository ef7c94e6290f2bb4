package dev.catwalk.games.hosts;

import dev.catwalk.api.LogCategory;
import dev.catwalk.api.Verbosity;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs the village in a loader of its own. The arguments: the kind of loader, and the jars. */
public final class Plugins {
  static final String VILLAGE = "dev.catwalk.games.village.Village";

  private Plugins() {}

  public static void main(String[] arguments) throws Exception {
    boolean isolated = arguments[0].equals("isolated");
    if (!isolated) {
      LogCategory.of("LogHost", Verbosity.LOG, Verbosity.LOG).log("the host's copy");
    }
    play(new Loader(isolated, arguments[1], arguments[2]).loadClass(VILLAGE));
  }

  static void play(Class<?> village) throws ReflectiveOperationException {
    village.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
  }

  /** Child-first. An isolated one asks its parent for nothing outside {@code java.*}. */
  static final class Loader extends URLClassLoader {
    private final boolean isolated;

    Loader(boolean isolated, String game, String api) throws IOException {
      super(new URL[] {new File(game).toURI().toURL(), new File(api).toURI().toURL()});
      this.isolated = isolated;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      boolean own = isolated ? !name.startsWith("java.") : name.startsWith("dev.catwalk.");
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      return own ? findClass(name) : super.loadClass(name, resolve);
    }
  }
}
