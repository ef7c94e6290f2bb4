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
      "update",
      "deltaTime"),
  LIBGDX_ON_LWJGL2(
      "com.badlogic.gdx.backends.lwjgl.",
      List.of("LwjglGL20", "LwjglGL30"),
      "com.badlogic.gdx.backends.lwjgl.LwjglGraphics",
      "updateTime",
      "deltaTime"),
  JMONKEY(
      "com.jme3.renderer.lwjgl.",
      List.of("LwjglGL", "LwjglGLExt", "LwjglGLFboEXT", "LwjglGLFboGL3"),
      "com.jme3.system.NanoTimer",
      "update",
      "tpf");

  final List<String> glClasses;

  final String clockClass;

  /** Works out the seconds since the last frame. */
  final String clockMethod;

  final String stepField;

  Engine(
      String prefix,
      List<String> glClasses,
      String clockClass,
      String clockMethod,
      String stepField) {
    this.clockMethod = clockMethod;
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
