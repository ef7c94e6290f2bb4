package dev.catwalk.agent.toolkit.gl.redirect;

import dev.catwalk.runtime.probe.Weaver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An engine whose OpenGL calls go through classes of its own, where they can be followed. */
@SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
enum Engine {
  LIBGDX(
      "com.badlogic.gdx.backends.lwjgl3.",
      List.of("Lwjgl3GL20", "Lwjgl3GL30"),
      "com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics",
      "deltaTime"),
  JMONKEY(
      "com.jme3.renderer.lwjgl.",
      List.of("LwjglGL", "LwjglGLExt", "LwjglGLFboEXT", "LwjglGLFboGL3"),
      "com.jme3.system.NanoTimer",
      "tpf");

  final List<String> glClasses;

  /** Its {@code update} method works out the seconds since the last frame. */
  final String clockClass;

  final String stepField;

  Engine(String prefix, List<String> glClasses, String clockClass, String stepField) {
    this.glClasses = glClasses.stream().map(name -> prefix + name).toList();
    this.clockClass = clockClass;
    this.stepField = stepField;
  }

  /** The engine that the game has started, if any. */
  static @Nullable Engine running(Weaver weaver) {
    for (Class<?> type : weaver.loadedClasses()) {
      for (Engine engine : values()) {
        if (engine.glClasses.contains(type.getName())) {
          return engine;
        }
      }
    }
    return null;
  }
}
