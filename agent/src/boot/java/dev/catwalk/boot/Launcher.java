package dev.catwalk.boot;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.InvocationTargetException;
import org.jspecify.annotations.Nullable;

/** The jar's entry point, as agent and as client. It runs on Java 8, if only to say no. */
public final class Launcher {
  private Launcher() {}

  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    agentmain(options, instrumentation);
  }

  public static void agentmain(@Nullable String options, Instrumentation instrumentation) {
    // Anything thrown from premain would abort the game.
    try {
      if (isSupportedJava()) {
        PrivateLoader.open()
            .loadClass("dev.catwalk.agent.Agent")
            .getMethod("start", String.class, Instrumentation.class)
            .invoke(null, options == null ? "" : options, instrumentation);
      }
    } catch (Throwable failure) {
      Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
      String remedy =
          cause instanceof SecurityException
              ? ". In the game's policy, grant catwalk.jar java.security.AllPermission."
              : "";
      System.err.println(
          "Catwalk could not start, and the game runs without it: " + cause + remedy);
    }
  }

  public static void main(String[] arguments) throws Exception {
    if (!isSupportedJava()) {
      System.exit(1);
    }
    PrivateLoader.open()
        .loadClass("dev.catwalk.agent.client.Client")
        .getMethod("main", String[].class)
        .invoke(null, (Object) arguments);
  }

  private static boolean isSupportedJava() {
    String version = System.getProperty("java.specification.version");
    if (!version.startsWith("1.") && Integer.parseInt(version) >= 17) {
      return true;
    }
    System.err.println("Catwalk is off: it needs Java 17 or later, and this is Java " + version);
    return false;
  }
}
