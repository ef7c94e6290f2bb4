package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Before;
import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.agent.toolkit.adapter.Linked;
import dev.catwalk.agent.toolkit.gl.readback.Gl;
import dev.catwalk.agent.toolkit.gl.readback.WindowSystem;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** LWJGL 3 with SDL 3 and OpenGL. */
public final class SdlAdapter extends GlAdapter {
  public static final String HOOKS =
      "org.lwjgl.sdl.SDLVideo SDL_GL_SwapWindow SDL_DestroyWindow SDL_GL_DestroyContext,"
          + "org.lwjgl.sdl.SDLEvents nSDL_PollEvent SDL_PumpEvents nSDL_WaitEvent nSDL_WaitEventTimeout,"
          + "org.lwjgl.sdl.SDLInit SDL_Quit SDL_QuitSubSystem";

  private static final int VIDEO_SUBSYSTEM = 0x20;

  private final Sdl sdl;

  public SdlAdapter(Services services, @Nullable ClassLoader loader) {
    this(services, new Sdl(loader));
  }

  private SdlAdapter(Services services, Sdl sdl) {
    super(services, sdl);
    this.sdl = sdl;
    noticeWaitIn("nSDL_WaitEvent");
  }

  @Override
  public Probe probeFor(String method) {
    return switch (method) {
      case "SDL_GL_SwapWindow" -> Before.call((call, self) -> beforeSwap(call.bits(0)));
      case "SDL_DestroyWindow" -> Before.call((call, self) -> leave(call.bits(0)));
      case "SDL_GL_DestroyContext" -> Before.call((call, self) -> leaveContext(call.bits(0)));
      case "SDL_PumpEvents" -> Before.call((call, self) -> beforeEvents(false));
      case "nSDL_PollEvent" -> new LastPoll();
      case "SDL_Quit" -> Before.call((call, self) -> beforeTerminate());
      case "SDL_QuitSubSystem" -> Before.call((call, self) -> beforeQuitting(call.bits(0)));
      default -> waitProbe();
    };
  }

  @Override
  public String name() {
    return "LWJGL 3 (SDL)";
  }

  private void leave(long window) {
    beforeDestroy(window);
    sdl.contexts.remove(window);
  }

  private void leaveContext(long context) {
    sdl.contexts.forEach(
        (window, itsContext) -> {
          if (itsContext == context) {
            leave(window);
          }
        });
  }

  private void beforeQuitting(long subsystems) {
    if ((subsystems & VIDEO_SUBSYSTEM) != 0) {
      beforeTerminate();
    }
  }

  /** A game polls once for each event, and is between frames when it finds none. */
  private final class LastPoll implements Probe {
    @Override
    public boolean enter(Call call, @Nullable Object self) {
      return true;
    }

    @Override
    public void exit(Call call, @Nullable Object self) {
      if (call.resultBits() == 0) {
        beforeEvents(false);
      }
    }
  }

  private static final class Sdl implements WindowSystem {
    private static final long MINIMISED_FLAG = 0x40;
    private static final int PROFILE = 20;
    private static final int PROFILE_ES = 4;

    /** SDL hands out event types from 0x8000 up, so no game knows this one. */
    private static final int WAKE_EVENT = 0xFFFE;

    /** For each window that was read, the context that holds our buffers. */
    final Map<Long, Long> contexts = new ConcurrentHashMap<>();

    private final Linked<Library> functions;
    private final Linked<Lwjgl3Bindings> bindings;

    Sdl(@Nullable ClassLoader loader) {
      functions = new Linked<>(loader, Sdl::link);
      bindings = new Linked<>(loader, Lwjgl3Bindings::new);
    }

    @Override
    public void prepare() {
      functions.get();
      bindings.get();
    }

    @Override
    public void forget() {
      contexts.clear();
      functions.forget();
      bindings.forget();
    }

    @Override
    public Size framebufferSize(long window) {
      IntBuffer size = Library.nativeInts(2);
      functions.get().call("SDL_GetWindowSizeInPixels", window, size, size.slice(1, 1));
      return new Size(size.get(0), size.get(1));
    }

    @Override
    public boolean isMinimised(long window) {
      return (functions.get().get(Long.class, "SDL_GetWindowFlags", window) & MINIMISED_FLAG) != 0;
    }

    @Override
    public @Nullable Gl glFor(long window) {
      if (current("Window") != window) {
        return null;
      }
      long context = current("Context");
      contexts.putIfAbsent(window, context);
      IntBuffer profile = Library.nativeInts(1);
      functions.get().call("SDL_GL_GetAttribute", PROFILE, profile);
      return contexts.getOrDefault(window, 0L) == context
          ? bindings.get().current(profile.get(0) == PROFILE_ES)
          : null;
    }

    /** A context may outlive its window, and would keep our buffers. */
    @Override
    public void borrow(long window, Consumer<@Nullable Gl> work) {
      long usualWindow = current("Window");
      long usualContext = current("Context");
      functions.get().call("SDL_GL_MakeCurrent", window, contexts.getOrDefault(window, 0L));
      try {
        work.accept(glFor(window));
      } finally {
        functions.get().call("SDL_GL_MakeCurrent", usualWindow, usualContext);
      }
    }

    @Override
    public void postEvent() {
      Library sdl = functions.get();
      sdl.call("SDL_PushEvent", sdl.call(".type", sdl.call("create"), WAKE_EVENT));
    }

    private long current(String what) {
      return functions.get().get(Long.class, "SDL_GL_GetCurrent" + what);
    }

    private static Library link(@Nullable ClassLoader loader) {
      String event = "Lorg/lwjgl/sdl/SDL_Event;";
      Library library = new Library(loader);
      library.linkAll(
          "org.lwjgl.sdl.SDLVideo",
          "SDL_GL_GetCurrentWindow()J",
          "SDL_GL_GetCurrentContext()J",
          "SDL_GL_MakeCurrent(JJ)Z",
          "SDL_GL_GetAttribute(ILjava/nio/IntBuffer;)Z",
          "SDL_GetWindowFlags(J)J",
          "SDL_GetWindowSizeInPixels(JLjava/nio/IntBuffer;Ljava/nio/IntBuffer;)Z");
      library.linkAll("org.lwjgl.sdl.SDLEvents", "SDL_PushEvent(" + event + ")Z");
      library.linkAll("org.lwjgl.sdl.SDL_Event", "create()" + event, ".type(I)" + event);
      return library;
    }
  }
}
