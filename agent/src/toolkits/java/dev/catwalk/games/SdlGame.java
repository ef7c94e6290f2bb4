package dev.catwalk.games;

import java.util.List;
import java.util.Queue;
import org.lwjgl.opengl.GL;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.sdl.SDL_Event;

/** Draws the test card awkwardly with SDL. With {@code waits} it sleeps until an event comes. */
public final class SdlGame {
  public static void main(String[] arguments) throws InterruptedException {
    SDLInit.SDL_Init(SDLInit.SDL_INIT_VIDEO);
    long window =
        SDLVideo.SDL_CreateWindow(
            "Game", TestCard.WIDTH, TestCard.HEIGHT, SDLVideo.SDL_WINDOW_OPENGL);
    long context = SDLVideo.SDL_GL_CreateContext(window);
    GL.createCapabilities();
    GlCard card = new GlCard(true);
    Queue<String> commands =
        TestCard.commands(
            () -> SDLEvents.SDL_PushEvent(SDL_Event.create().type(SDLEvents.SDL_EVENT_USER)));
    SDL_Event event = SDL_Event.create();
    for (String command = null; !"quit".equals(command); command = commands.poll()) {
      if (command != null) {
        card.report();
      }
      card.draw(TestCard.WIDTH, TestCard.HEIGHT, () -> SDLVideo.SDL_GL_SwapWindow(window));
      if (List.of(arguments).contains("waits")) {
        SDLEvents.SDL_WaitEvent(event);
      } else {
        while (SDLEvents.SDL_PollEvent(event)) {}
        Thread.sleep(10);
      }
    }
    SDLVideo.SDL_GL_DestroyContext(context);
    SDLVideo.SDL_DestroyWindow(window);
    SDLInit.SDL_Quit();
  }
}
