package dev.catwalk.games;

import java.awt.AWTException;
import java.awt.BufferCapabilities;
import java.awt.Canvas;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.ImageCapabilities;
import java.awt.Insets;
import java.awt.image.BufferStrategy;
import java.util.List;
import java.util.Queue;
import javax.swing.JFrame;

/**
 * Draws the test card through a buffer strategy of a canvas in a Swing frame, or with {@code
 * window} of the frame itself. A line of input chooses the strategy: flip, copy or single.
 */
public final class CanvasGame {
  public static void main(String[] arguments) throws Exception {
    boolean onWindow = List.of(arguments).contains("window");
    JFrame window = new JFrame("Game");
    Canvas canvas = onWindow ? null : new Canvas();
    window.setIgnoreRepaint(true);
    window.setUndecorated(!onWindow);
    window.getContentPane().setPreferredSize(new Dimension(TestCard.WIDTH, TestCard.HEIGHT));
    if (canvas != null) {
      window.add(canvas);
    }
    window.pack();
    window.setVisible(true);
    Queue<String> commands = TestCard.commands(() -> {});
    String command = "copy";
    for (int frame = 1; !"quit".equals(command); frame++, command = commands.poll()) {
      if (command != null) {
        choose(command, window, canvas);
      }
      BufferStrategy strategy = onWindow ? window.getBufferStrategy() : canvas.getBufferStrategy();
      Graphics graphics = strategy.getDrawGraphics();
      Insets border = window.getInsets();
      graphics.translate(border.left, border.top);
      SwingGame.draw(graphics, TestCard.WIDTH, TestCard.HEIGHT, frame);
      graphics.dispose();
      strategy.show();
      if (command != null) {
        System.out.println("ready " + strategy.getClass().getSimpleName() + " title=" + border.top);
      }
      Thread.sleep(10);
    }
    window.dispose();
  }

  private static void choose(String strategy, JFrame window, Canvas canvas) throws AWTException {
    ImageCapabilities image = new ImageCapabilities(false);
    BufferCapabilities.FlipContents flip =
        strategy.equals("flip") ? BufferCapabilities.FlipContents.UNDEFINED : null;
    BufferCapabilities wanted = new BufferCapabilities(image, image, flip);
    int buffers = strategy.equals("single") ? 1 : 2;
    if (canvas == null) {
      window.createBufferStrategy(buffers, wanted);
    } else {
      canvas.createBufferStrategy(buffers, wanted);
    }
  }
}
