package dev.catwalk.games;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.glfwIconifyWindow;
import static org.lwjgl.glfw.GLFW.glfwRestoreWindow;
import static org.lwjgl.opengl.GL30.*;

import java.util.List;
import java.util.Queue;
import org.lwjgl.opengl.GL;

/**
 * Draws the test card with plain LWJGL, with alpha 0. Its arguments are any of {@code es}, {@code
 * msaa}, {@code srgb}, {@code awkward} (leaves state that would spoil a naive read), {@code two} (a
 * second, smaller window) and {@code waits} (sleeps until an event comes).
 */
public final class GlfwGame {

  private final List<String> options;
  private final Queue<String> commands = TestCard.commands(() -> glfwPostEmptyEvent());
  private long window;
  private long small;
  private GlCard card;
  private int errors;

  private GlfwGame(List<String> options) {
    this.options = options;
  }

  public static void main(String[] arguments) throws InterruptedException {
    new GlfwGame(List.of(arguments)).run();
  }

  private void run() throws InterruptedException {
    open();
    while (!glfwWindowShouldClose(window)) {
      if (small != 0) {
        glfwMakeContextCurrent(small);
        glClear(GL_COLOR_BUFFER_BIT);
        glfwSwapBuffers(small);
        glfwMakeContextCurrent(window);
      }
      drawFrame();

      for (String command; (command = commands.poll()) != null; ) {
        obey(command);
      }
      if (options.contains("waits")) {
        glfwWaitEvents();
      } else {
        glfwPollEvents();
        Thread.sleep(10);
      }
    }
    glfwDestroyWindow(window);
    glfwTerminate();
  }

  private void open() {
    glfwSetErrorCallback((code, text) -> errors++);
    glfwInit();
    if (options.contains("es")) {
      glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
      glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
    }
    glfwWindowHint(GLFW_SAMPLES, options.contains("msaa") ? 4 : 0);
    glfwWindowHint(GLFW_SRGB_CAPABLE, options.contains("srgb") ? 1 : 0);
    small = options.contains("two") ? glfwCreateWindow(90, 60, "Tools", 0, 0) : 0;
    window = glfwCreateWindow(TestCard.WIDTH, TestCard.HEIGHT, "Game", 0, 0);
    glfwMakeContextCurrent(window);
    GL.createCapabilities();
    card = new GlCard(options.contains("awkward"));
  }

  private void drawFrame() {
    int[] width = {0};
    int[] height = {0};
    glfwGetFramebufferSize(window, width, height);
    card.draw(width[0], height[0], () -> glfwSwapBuffers(window));
  }

  private void obey(String command) {
    switch (command) {
      case "grow" -> glfwSetWindowSize(window, 401, 250);
      case "minimise" -> glfwIconifyWindow(window);
      case "restore" -> glfwRestoreWindow(window);
      case "quit" -> glfwSetWindowShouldClose(window, true);
      default -> {}
    }
    card.faults += errors;
    card.report();
  }
}
