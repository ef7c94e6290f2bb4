package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.agent.toolkit.adapter.Linked;
import dev.catwalk.agent.toolkit.gl.readback.WindowSystem;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A window system of the game's LWJGL 3. It is linked at first use, and let go when it ends. */
abstract class Lwjgl3System implements WindowSystem {
  final Linked<Library> functions;
  final Linked<Lwjgl3Bindings> bindings;

  Lwjgl3System(@Nullable ClassLoader loader, Function<@Nullable ClassLoader, Library> linker) {
    functions = new Linked<>(loader, linker);
    bindings = new Linked<>(loader, Lwjgl3Bindings::new);
  }

  @Override
  public void prepare() {
    functions.get();
    bindings.get();
  }

  @Override
  public void forget() {
    functions.forget();
    bindings.forget();
  }
}
