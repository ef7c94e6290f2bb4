package dev.catwalk.agent.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.tools.attach.AgentInitializationException;
import com.sun.tools.attach.AgentLoadException;
import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import dev.catwalk.agent.channel.GameSocket;
import dev.catwalk.agent.options.AgentOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** Loads the agent into a running JVM. */
final class Attacher {
  /** HotSpot drops a request whose argument, here "JAR=OPTIONS", is longer. */
  private static final int MAX_ARGUMENT_BYTES = 1024;

  private static final Duration SIGNAL_PATIENCE = Duration.ofMillis(2500);
  private static final Duration SOCKET_PATIENCE = Duration.ofSeconds(4);
  private static final Duration POLL = Duration.ofMillis(3);

  private Attacher() {}

  /** Attaches with the default options, unless Catwalk is there already. */
  static GameSocket connect(ProcessHandle game) {
    return GameSocket.find(game).orElseGet(() -> attach(game, AgentOptions.parse("")));
  }

  /** Passes on the home and the ini overrides. The commands are the caller's to send. */
  static GameSocket attach(ProcessHandle game, AgentOptions options) {
    String jar = OwnJar.path().toString();
    String settings = options.settingsText();
    if (jar.contains("=")) {
      throw new IllegalStateException(
          "Java cannot load an agent whose path holds '='. Move " + jar);
    }
    int excess = (jar + "=" + settings).getBytes(UTF_8).length - MAX_ARGUMENT_BYTES;
    if (excess > 0) {
      throw new IllegalArgumentException(
          "home= and ini= are "
              + excess
              + " bytes too long for Java's attach. Move ini= values to a file in HOME/Config.");
    }
    Preflight.requireAttachable(game);
    Loader.load(game, jar, settings);
    GameSocket.removeStale();
    return awaitSocket(game);
  }

  private static GameSocket awaitSocket(ProcessHandle game) {
    long deadline = System.nanoTime() + SOCKET_PATIENCE.toNanos();
    do {
      Optional<GameSocket> socket = GameSocket.find(game);
      if (socket.isPresent()) {
        return socket.get();
      }
      LockSupport.parkNanos(POLL.toNanos());
    } while (System.nanoTime() - deadline < 0 && game.isAlive());
    throw Preflight.refusal(
        game,
        game.isAlive()
            ? "loaded Catwalk, but no socket appeared. Look at the game's standard error; for a game in a container, run the client in there."
            : "has exited.");
  }

  /** Apart, so that a Java without jdk.attach gets as far as being told so. */
  private static final class Loader {
    private Loader() {}

    static void load(ProcessHandle game, String jar, String settings) {
      System.setProperty(
          "sun.tools.attach.attachTimeout", Long.toString(SIGNAL_PATIENCE.toMillis()));
      try {
        VirtualMachine jvm = VirtualMachine.attach(Long.toString(game.pid()));
        try {
          String version =
              jvm.getSystemProperties().getProperty("java.specification.version", "17");
          if (Double.parseDouble(version) < 17) {
            throw Preflight.refusal(
                game, "runs on Java " + version + ". Start it on Java 17 or later.");
          }
          jvm.loadAgent(jar, settings);
        } finally {
          jvm.detach();
        }
      } catch (AttachNotSupportedException | IOException e) {
        throw Preflight.refusal(
            game,
            "does not let us attach ("
                + e.getMessage()
                + "). Try again as its user, drop -XX:+DisableAttachMechanism if it has that, or "
                + Preflight.USE_JAVAAGENT);
      } catch (AgentLoadException | AgentInitializationException e) {
        String cause = String.valueOf(e.getMessage()).strip();
        throw Preflight.refusal(
            game,
            cause.contains("EnableDynamicAgentLoading")
                ? "forbids loading agents while it runs. Give it -XX:+EnableDynamicAgentLoading, or "
                    + Preflight.USE_JAVAAGENT
                : "could not load Catwalk ("
                    + cause
                    + "). It must be able to read "
                    + jar
                    + ", and its Java needs the java.instrument module.");
      }
    }
  }
}
