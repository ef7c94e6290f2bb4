package dev.catwalk.games;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL30.*;

import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL;

/**
 * Draws the test card with plain LWJGL, with alpha 0. Its arguments are any of {@code es}, {@code
 * msaa}, {@code srgb}, {@code awkward} (leaves state that would spoil a naive read), {@code two} (a
 * second, smaller window) and {@code waits} (sleeps until an event comes).
 */
public final class GlfwGame {
  private static final int[] WATCHED = {
    GL_PACK_ALIGNMENT,
    GL_PACK_ROW_LENGTH,
    GL_PACK_SKIP_ROWS,
    GL_PACK_SKIP_PIXELS,
    GL_PIXEL_PACK_BUFFER_BINDING,
    GL_READ_FRAMEBUFFER_BINDING,
    GL_DRAW_FRAMEBUFFER_BINDING,
    GL_READ_BUFFER,
    GL_FRAMEBUFFER_SRGB
  };

  private final List<String> options;
  private final Queue<String> commands = TestCard.commands(() -> glfwPostEmptyEvent());
  private long window;
  private long small;
  private int ownFramebuffer;
  private int frame;
  private int faults;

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
      if (frame == 1) {
        System.out.println("ready " + glGetString(GL_VERSION));
      }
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
    glfwSetErrorCallback((code, text) -> faults++);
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
    // LWJGL's questions raise an error in an ES context.
    glGetError();
    if (options.contains("awkward")) {
      ownFramebuffer = glGenFramebuffers();
      glBindBuffer(GL_PIXEL_PACK_BUFFER, glGenBuffers());
      glPixelStorei(GL_PACK_ALIGNMENT, 8);
      glPixelStorei(GL_PACK_ROW_LENGTH, 500);
      glPixelStorei(GL_PACK_SKIP_ROWS, 3);
      glPixelStorei(GL_PACK_SKIP_PIXELS, 5);
      glReadBuffer(GL_FRONT);
    }
  }

  private void drawFrame() {
    int[] width = {0};
    int[] height = {0};
    glfwGetFramebufferSize(window, width, height);
    glEnable(GL_SCISSOR_TEST);
    for (TestCard.Patch patch : TestCard.patches(width[0], height[0], ++frame)) {
      glScissor(patch.x(), patch.bottom(height[0]), patch.width(), patch.height());
      glClearColor(patch.channel(16), patch.channel(8), patch.channel(0), 0);
      glClear(GL_COLOR_BUFFER_BIT);
    }
    if (options.contains("awkward")) {
      swapAwkwardly();
    } else {
      glfwSwapBuffers(window);
    }
    faults += glGetError() == GL_NO_ERROR ? 0 : 1;
  }

  private void swapAwkwardly() {
    faults += glGetInteger(GL_READ_BUFFER) == GL_FRONT ? 0 : 1;
    glBindFramebuffer(GL_FRAMEBUFFER, ownFramebuffer);
    glEnable(GL_FRAMEBUFFER_SRGB);
    int[] before = state();
    // Every other frame, since a pending error would hide a new one.
    boolean pending = frame % 2 == 0;
    if (pending) {
      glLineWidth(-1);
    }
    glfwSwapBuffers(window);
    faults += glGetError() == (pending ? GL_INVALID_VALUE : GL_NO_ERROR) ? 0 : 1;
    faults += Arrays.equals(before, state()) ? 0 : 1;
    glDisable(GL_FRAMEBUFFER_SRGB);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
  }

  private static int[] state() {
    return IntStream.of(WATCHED).map(name -> glGetInteger(name)).toArray();
  }

  private void obey(String command) {
    switch (command) {
      case "grow" -> glfwSetWindowSize(window, 401, 250);
      case "quit" -> glfwSetWindowShouldClose(window, true);
      default -> {}
    }
    long buffers = IntStream.range(1, 500).filter(name -> glIsBuffer(name)).count();
    System.out.println("done faults=" + faults + " buffers=" + buffers + " frame=" + frame);
  }
}
