package dev.catwalk.games;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengles.GLES20.*;

import org.lwjgl.opengles.GLES;
import org.lwjgl.system.Configuration;

/** Draws the test card with LWJGL's OpenGL ES classes, as libGDX does on ANGLE. */
public final class GlesGame {
  private GlesGame() {}

  public static void main(String[] arguments) throws InterruptedException {
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
    long window = glfwCreateWindow(TestCard.WIDTH, TestCard.HEIGHT, "Game", 0, 0);
    glfwMakeContextCurrent(window);
    // Left to itself, LWJGL would fall back on the desktop classes, which exclude these.
    Configuration.OPENGLES_EXPLICIT_INIT.set(true);
    GLES.create(name -> glfwGetProcAddress(name));
    GLES.createCapabilities();
    // Clears what LWJGL's own questions may have raised.
    glGetError();
    System.out.println("ready " + glGetString(GL_VERSION));
    glEnable(GL_SCISSOR_TEST);
    for (int frame = 1; !glfwWindowShouldClose(window); frame++) {
      for (TestCard.Patch patch : TestCard.patches(TestCard.WIDTH, TestCard.HEIGHT, frame)) {
        glScissor(patch.x(), patch.bottom(TestCard.HEIGHT), patch.width(), patch.height());
        glClearColor(patch.channel(16), patch.channel(8), patch.channel(0), 0);
        glClear(GL_COLOR_BUFFER_BIT);
      }
      glfwSwapBuffers(window);
      if (glGetError() != GL_NO_ERROR) {
        System.out.println("error");
      }
      glfwPollEvents();
      Thread.sleep(10);
    }
  }
}
