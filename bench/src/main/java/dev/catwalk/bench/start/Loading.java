package dev.catwalk.bench.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A game's start: loads the classes that a file names, and then spawns one object. */
public final class Loading {
  static final String READY = "ready";
  static final String SPAWNED = "spawned";

  private Loading() {}

  /** The rule names this class. */
  public static class Actor {
    public void spawn() {}
  }

  /** The rule must reach this one. */
  public static final class Slime extends Actor {
    @Override
    public void spawn() {
      System.out.println(READY);
    }
  }

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    for (String name : Files.readAllLines(Path.of(arguments[0]))) {
      Class.forName(name, false, Loading.class.getClassLoader());
    }
    new Slime().spawn();
  }
}
