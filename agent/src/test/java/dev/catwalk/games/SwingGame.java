package dev.catwalk.games;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Window;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JWindow;

/** Shows the test card in an idle Swing window, partly covered. Any input closes its windows. */
public final class SwingGame extends JPanel {
  public static void main(String[] arguments) throws Exception {
    EventQueue.invokeAndWait(SwingGame::open);
    System.out.println("ready");
    if (System.in.read() >= 0) {
      for (Window window : Window.getWindows()) {
        window.dispose();
      }
    }
  }

  private static void open() {
    SwingGame card = new SwingGame();
    card.setPreferredSize(new Dimension(TestCard.WIDTH, TestCard.HEIGHT));
    JFrame frame = new JFrame("Game");
    frame.setUndecorated(true);
    frame.add(card);
    frame.pack();
    frame.setVisible(true);
    JWindow cover = new JWindow();
    cover.setBounds(frame.getX() + 20, frame.getY() + 20, 200, 150);
    cover.setVisible(true);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    draw(graphics, getWidth(), getHeight(), 0);
  }

  static void draw(Graphics graphics, int width, int height, int frame) {
    for (TestCard.Patch patch : TestCard.patches(width, height, frame)) {
      graphics.setColor(new Color(patch.rgb()));
      graphics.fillRect(patch.x(), patch.y(), patch.width(), patch.height());
    }
  }
}
