package dev.catwalk.agent.weave;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * The class path, searched as the JDK's application loader searches it for a class. Its public
 * methods would first search every module, and then open the jar a second time and keep it open.
 */
final class ClassPath {
  private static final String PACKAGE = "jdk.internal.loader.";

  private final ClassLoader loader;
  private final Object entries;
  private final Method find;
  private final Method read;

  /** The bridge's installer has opened the package. */
  ClassPath() {
    try {
      Method application = Class.forName(PACKAGE + "ClassLoaders").getMethod("appClassLoader");
      loader = (ClassLoader) application.invoke(null);
      Field path = Class.forName(PACKAGE + "BuiltinClassLoader").getDeclaredField("ucp");
      path.setAccessible(true);
      entries = path.get(loader);
      find = path.getType().getMethod("getResource", String.class);
      read = find.getReturnType().getMethod("getBytes");
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("This JVM does not let Catwalk read its class path: " + e, e);
    }
  }

  boolean isOf(@Nullable ClassLoader other) {
    return loader.equals(other);
  }

  /** Null if there is no such file, or it cannot be read. */
  byte @Nullable [] read(String path) {
    try {
      Object resource = find.invoke(entries, path);
      return resource == null ? null : (byte[]) read.invoke(resource);
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }
}
