package org.lwjgl.glfw;

import org.lwjgl.opengl.GL11;

/**
 * The functions that Catwalk hooks and calls, for the current EGL surface. Nothing is presented, so
 * the time that a call takes is Catwalk's.
 */
public final class GLFW {
  public static final long WINDOW = 1;

  private GLFW() {}

  public static void glfwSwapBuffers(long window) {
    GL11.glFlush();
  }

  public static void glfwPollEvents() {
    Thread.onSpinWait();
  }

  public static long glfwGetCurrentContext() {
    return WINDOW;
  }

  public static int glfwGetWindowAttrib(long window, int attribute) {
    return 0;
  }

  /** A context's viewport starts out as its surface. */
  public static void glfwGetFramebufferSize(long window, int[] width, int[] height) {
    int[] viewport = new int[4];
    GL11.glGetIntegerv(GL11.GL_VIEWPORT, viewport);
    width[0] = viewport[2];
    height[0] = viewport[3];
  }
}
