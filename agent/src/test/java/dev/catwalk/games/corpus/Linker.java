package dev.catwalk.games.corpus;

import java.io.File;
import java.io.IOException;
import java.util.jar.JarFile;

/** Verifies every class of the jars on its class path, and counts those that fail. */
public final class Linker {
  private Linker() {}

  public static void main(String[] arguments) throws IOException {
    int linked = 0;
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (entry.endsWith(".jar")) {
        try (JarFile jar = new JarFile(entry)) {
          linked += (int) jar.stream().filter(file -> link(file.getName())).count();
        }
      }
    }
    System.out.println("linked " + linked);
    System.in.read();
  }

  private static boolean link(String file) {
    if (!file.endsWith(".class") || file.contains("-")) {
      return false;
    }
    try {
      String name = file.substring(0, file.length() - ".class".length()).replace('/', '.');
      return Class.forName(name, false, Linker.class.getClassLoader()).getDeclaredMethods() != null;
    } catch (VerifyError | ClassFormatError broken) {
      System.out.println("broken " + file + ": " + broken);
      return false;
    } catch (ClassNotFoundException | NoClassDefFoundError optional) {
      return false;
    }
  }
}
