package dev.catwalk.agent.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.games.FreeColStarter;
import java.nio.file.Path;

/** Debian's FreeCol, for tests tagged "games". Its server is private and listens on loopback. */
public final class FreeCol {
  public static final String BASE_CLASS = "net.sf.freecol.common.model.FreeColGameObject";

  public static final Path JAR = Path.of("/usr/share/java/FreeCol.jar");

  private FreeCol() {}

  /** A new game that shows its map. */
  public static GameProcess onItsMap() {
    return builder().startAndAwait("ready");
  }

  /** The game prints "ready" once it shows its map. All its files go to its working folder. */
  public static GameBuilder builder() {
    assertThat(JAR).as("Debian's freecol package, which scripts/test --games installs").exists();
    return GameProcess.of(FreeColStarter.class)
        .classPath(JAR)
        // FreeCol refuses to start without this folder.
        .file(".local/share/empty", "")
        .env("XDG_CACHE_HOME", null)
        .env("XDG_CONFIG_HOME", null)
        .env("XDG_DATA_HOME", null)
        .jvmArgs("-Xmx2000M", "-Duser.home=.", "-Djava.net.preferIPv4Stack=true")
        .args("--freecol-data", "/usr/share/games/freecol", "--windowed", "1200x740")
        .args("--no-intro", "--no-sound", "--no-splash", "--seed", "1", "--debug-start")
        .args("--private", "--server-ip", LoopbackJmx.HOST)
        .args("--server-port", Io.get(LoopbackJmx::freePort));
  }

  /** Returns when the window has been drawn once more. */
  public static void redraw(GameProcess game) {
    game.ask("draw", "drawn");
  }
}
