package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.agent.toolkit.gl.readback.Gl;
import org.jspecify.annotations.Nullable;

/** The two OpenGL bindings that a game on LWJGL 3 may use. */
final class Lwjgl3Bindings {
  private final Lwjgl3Gl desktop;
  private final Lwjgl3Gl embedded;

  Lwjgl3Bindings(@Nullable ClassLoader loader) {
    Library classes = new Library(loader);
    if (classes.type("org.lwjgl.opengles.GLES") == null) {
      // Spares the game's thread these large classes. Beside OpenGL ES, they might be the wrong
      // ones.
      classes.initialise("org.lwjgl.opengl.GL32");
      classes.initialise("org.lwjgl.opengl.GL32C");
    }
    // LWJGL's stack needs it for the first query.
    classes.initialise("org.lwjgl.system.libc.LibCString");
    desktop = new Lwjgl3Gl(loader, false);
    embedded = new Lwjgl3Gl(loader, true);
  }

  /** The one that is set up on this thread. Asking an unused one would load its native library. */
  @Nullable Gl current(boolean isEmbeddedContext) {
    if (isEmbeddedContext && embedded.isUsable()) {
      return embedded;
    }
    return desktop.isUsable() ? desktop : null;
  }
}
