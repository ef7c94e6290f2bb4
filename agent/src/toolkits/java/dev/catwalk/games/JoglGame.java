package dev.catwalk.games;

import com.jogamp.newt.opengl.GLWindow;
import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES3;
import com.jogamp.opengl.GLAutoDrawable;
import com.jogamp.opengl.GLCapabilities;
import com.jogamp.opengl.GLEventListener;
import com.jogamp.opengl.GLProfile;
import com.jogamp.opengl.awt.GLCanvas;
import com.jogamp.opengl.awt.GLJPanel;
import java.awt.Component;
import java.awt.Dimension;
import java.util.Queue;
import java.util.stream.IntStream;
import javax.swing.JFrame;

/**
 * Draws the test card with JOGL, and leaves pack state and an error for the swap. Its first
 * argument is {@code newt}, {@code canvas} or {@code panel}. With a second, it draws only when it
 * must.
 */
public final class JoglGame implements GLEventListener {
  private volatile int frame;
  private volatile int faults;
  private volatile long buffers;
  private boolean awkward;

  public static void main(String[] arguments) throws InterruptedException {
    JoglGame game = new JoglGame();
    game.awkward = !arguments[0].equals("panel");
    GLAutoDrawable view = open(arguments[0], game);
    Queue<String> commands = TestCard.commands(() -> {});
    while (game.frame == 0) {
      view.display();
    }
    System.out.println("ready");
    for (String command = null; !"quit".equals(command); command = commands.poll()) {
      if (command != null || arguments.length == 1) {
        view.display();
      }
      if (command != null) {
        System.out.println("done faults=" + game.faults + " buffers=" + game.buffers + " ");
      }
      Thread.sleep(10);
    }
    view.destroy();
    System.exit(0);
  }

  private static GLAutoDrawable open(String kind, JoglGame game) {
    GLCapabilities format = new GLCapabilities(GLProfile.get(GLProfile.GL2));
    if (kind.equals("newt")) {
      GLWindow window = GLWindow.create(format);
      window.addGLEventListener(game);
      window.setSize(TestCard.WIDTH, TestCard.HEIGHT);
      window.setVisible(true);
      return window;
    }
    GLAutoDrawable view = kind.equals("canvas") ? new GLCanvas(format) : new GLJPanel(format);
    view.addGLEventListener(game);
    ((Component) view).setPreferredSize(new Dimension(TestCard.WIDTH, TestCard.HEIGHT));
    JFrame window = new JFrame("Game");
    window.setUndecorated(true);
    window.add((Component) view);
    window.pack();
    window.setVisible(true);
    return view;
  }

  @Override
  public void init(GLAutoDrawable view) {
    GL gl = view.getGL();
    if (awkward) {
      int[] buffer = {0};
      gl.glGenBuffers(1, buffer, 0);
      gl.glBindBuffer(GL2ES3.GL_PIXEL_PACK_BUFFER, buffer[0]);
      gl.glPixelStorei(GL.GL_PACK_ALIGNMENT, 8);
      gl.glPixelStorei(GL2ES3.GL_PACK_ROW_LENGTH, 500);
    }
  }

  @Override
  public void display(GLAutoDrawable view) {
    GL gl = view.getGL();
    if (awkward && frame > 0) {
      faults += gl.glGetError() == (frame % 2 == 0 ? GL.GL_INVALID_VALUE : GL.GL_NO_ERROR) ? 0 : 1;
      faults +=
          get(gl, GL.GL_PACK_ALIGNMENT) == 8 && get(gl, GL2ES3.GL_PACK_ROW_LENGTH) == 500 ? 0 : 1;
      faults += get(gl, GL2ES3.GL_PIXEL_PACK_BUFFER_BINDING) == 1 ? 0 : 1;
    }
    buffers = IntStream.range(1, 500).filter(gl::glIsBuffer).count();
    gl.glEnable(GL.GL_SCISSOR_TEST);
    for (TestCard.Patch patch : TestCard.patches(TestCard.WIDTH, TestCard.HEIGHT, ++frame)) {
      gl.glScissor(patch.x(), patch.bottom(TestCard.HEIGHT), patch.width(), patch.height());
      gl.glClearColor(patch.channel(16), patch.channel(8), patch.channel(0), 1);
      gl.glClear(GL.GL_COLOR_BUFFER_BIT);
    }
    gl.glDisable(GL.GL_SCISSOR_TEST);
    if (awkward && frame % 2 == 0) {
      gl.glLineWidth(-1);
    }
  }

  @Override
  public void reshape(GLAutoDrawable view, int x, int y, int width, int height) {}

  @Override
  public void dispose(GLAutoDrawable view) {}

  private static int get(GL gl, int name) {
    int[] value = {0};
    gl.glGetIntegerv(name, value, 0);
    return value[0];
  }
}
