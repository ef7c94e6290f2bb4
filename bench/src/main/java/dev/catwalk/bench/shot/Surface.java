package dev.catwalk.bench.shot;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.system.Configuration;

/** A toolkit's OpenGL context, and the two calls that a game makes of it in each frame. */
record Surface(Runnable swap, Runnable poll) {
  /** A GLFW window. It is hidden, so that the display's work on each frame does not drown ours. */
  static Surface window(int width, int height) {
    require(GLFW.glfwInit(), "GLFW found no display.");
    GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
    long window = GLFW.glfwCreateWindow(width, height, "Shots", 0, 0);
    require(window != 0, "GLFW made no window.");
    GLFW.glfwMakeContextCurrent(window);
    GLFW.glfwSwapInterval(0);
    GL.createCapabilities();
    return new Surface(() -> GLFW.glfwSwapBuffers(window), GLFW::glfwPollEvents);
  }

  /** SDL's offscreen driver draws on an EGL surface of the first device, and needs no display. */
  static Surface windowless(int width, int height) {
    SDLHints.SDL_SetHint(SDLHints.SDL_HINT_VIDEO_DRIVER, "offscreen");
    require(SDLInit.SDL_Init(SDLInit.SDL_INIT_VIDEO), "SDL has no offscreen driver.");
    long window = SDLVideo.SDL_CreateWindow("Shots", width, height, SDLVideo.SDL_WINDOW_OPENGL);
    require(window != 0 && SDLVideo.SDL_GL_CreateContext(window) != 0, "EGL gave no context.");
    Configuration.OPENGL_EXPLICIT_INIT.set(true);
    GL.create(SDLVideo::SDL_GL_GetProcAddress);
    GL.createCapabilities();
    return new Surface(() -> SDLVideo.SDL_GL_SwapWindow(window), SDLEvents::SDL_PumpEvents);
  }

  private static void require(boolean done, String otherwise) {
    if (!done) {
      throw new IllegalStateException(otherwise);
    }
  }
}
