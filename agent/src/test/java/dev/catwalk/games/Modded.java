package dev.catwalk.games;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntConsumer;

/** Loads a class before its superclass, which a mod has replaced, and calls it again and again. */
public final class Modded {
  private Modded() {}

  public interface Cursed {}

  /** The mod's copy implements {@link Cursed}. */
  public static class Monster {}

  public static final class Ghoul extends Monster implements IntConsumer {
    @Override
    public void accept(int turn) {}
  }

  /** With a folder, a loader takes the mod's classes from it, but serves the game's class files. */
  public static void main(String[] arguments) throws Exception {
    // Outlasts the second look that follows each new rule.
    Thread.sleep(500);
    ClassLoader loader =
        arguments.length == 0 ? Modded.class.getClassLoader() : new Patcher(Path.of(arguments[0]));
    IntConsumer ghoul =
        (IntConsumer)
            loader.loadClass(Modded.class.getName() + "$Ghoul").getConstructor().newInstance();
    for (int turn = 0; ; turn++) {
      ghoul.accept(turn);
      Thread.sleep(20);
    }
  }

  private static final class Patcher extends ClassLoader {
    private final Path mod;

    Patcher(Path mod) {
      this.mod = mod;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.endsWith("$Ghoul") && !name.endsWith("$Monster")) {
        return super.loadClass(name, resolve);
      }
      String path = name.replace('.', '/') + ".class";
      Path patched = mod.resolve(path);
      try (InputStream in =
          Files.exists(patched) ? Files.newInputStream(patched) : getResourceAsStream(path)) {
        byte[] bytes = in.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
