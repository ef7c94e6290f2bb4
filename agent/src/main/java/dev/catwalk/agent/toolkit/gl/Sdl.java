package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.agent.toolkit.gl.readback.Gl;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game's copy of SDL 3. */
final class Sdl extends Lwjgl3System {
  private static final long MINIMISED_FLAG = 0x40;
  private static final int PROFILE = 20;
  private static final int PROFILE_ES = 4;

  /** SDL hands out event types from 0x8000 up, so no game knows this one. */
  private static final int WAKE_EVENT = 0xFFFE;

  /** For each window that was read, the context that holds our buffers. */
  final Map<Long, Long> contexts = new ConcurrentHashMap<>();

  Sdl(@Nullable ClassLoader loader) {
    super(loader, Sdl::link);
  }

  @Override
  public void forget() {
    contexts.clear();
    super.forget();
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
