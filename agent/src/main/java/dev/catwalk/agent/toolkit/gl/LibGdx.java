package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.runtime.member.Invoker;

/** The libGDX that a toolkit's class loader sees, if any. */
final class LibGdx {
  private LibGdx() {}

  /** libGDX without continuous rendering draws each of its windows once after a posted task. */
  static void askToDraw(Library library) {
    Class<?> gdx = library.type("com.badlogic.gdx.Gdx");
    Class<?> application = library.type("com.badlogic.gdx.Application");
    try {
      Object app = gdx == null ? null : gdx.getField("app").get(null);
      if (app != null && application != null) {
        new Invoker(application.getMethod("postRunnable", Runnable.class))
            .invoke(app, (Runnable) () -> {});
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("libGDX would not draw a frame: " + e, e);
    }
  }
}
