package dev.catwalk.agent.weave;

import dev.catwalk.runtime.probe.ClassNames;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the class file that a loader would define a class from. It loads no class. */
public final class ClassBytes {
  private static final Map<String, Module> MODULES = modulesByPackage();
  private static final ClassPath CLASS_PATH = new ClassPath();

  private ClassBytes() {}

  public static byte @Nullable [] of(String className, @Nullable ClassLoader loader) {
    byte[] bytes = find(className, loader);
    // What -Xbootclasspath/a adds comes before the class path, but is too rare to search first.
    return bytes == null && CLASS_PATH.isOf(loader) ? find(className, null) : bytes;
  }

  /** For a class of the game's. A miss costs no search of the JDK. */
  public static boolean exist(String className, ClassLoader loader) {
    return find(className, loader) != null;
  }

  static boolean isInJavaBase(String className) {
    return Object.class.getModule().equals(moduleOf(className));
  }

  private static byte @Nullable [] find(String className, @Nullable ClassLoader loader) {
    String path = className.replace('.', '/').concat(".class");
    boolean isApplication = CLASS_PATH.isOf(loader);
    // Asking the module spares the start-up of the JDK's URL handlers, and their first sort.
    Module module = isApplication || ClassNames.isJdk(className) ? moduleOf(className) : null;
    if (isApplication && module == null) {
      return CLASS_PATH.read(path);
    }
    ClassLoader source = loader == null ? ClassLoader.getPlatformClassLoader() : loader;
    try (InputStream in =
        module == null ? source.getResourceAsStream(path) : module.getResourceAsStream(path)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  private static @Nullable Module moduleOf(String className) {
    return MODULES.get(className.substring(0, Math.max(0, className.lastIndexOf('.'))));
  }

  private static Map<String, Module> modulesByPackage() {
    Map<String, Module> modules = new HashMap<>(2048);
    for (Module module : ModuleLayer.boot().modules()) {
      for (String name : module.getPackages()) {
        modules.put(name, module);
      }
    }
    return modules;
  }
}
