package dev.catwalk.games.hosts;

import java.lang.instrument.Instrumentation;

/** Starts the agent as a JVM would that says it is Java 8. */
public final class OldJava {
  private OldJava() {}

  public static void main(String[] arguments) throws Exception {
    System.setProperty("java.specification.version", "1.8");
    Class.forName("dev.catwalk.boot.Launcher")
        .getMethod("premain", String.class, Instrumentation.class)
        .invoke(null, null, null);
    System.out.println("playing");
  }
}
