package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Before;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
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
}
