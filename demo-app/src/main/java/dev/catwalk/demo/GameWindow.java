package dev.catwalk.demo;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.WindowConstants;

/** Shows a copy of the last complete frame, so that Swing never paints a half-drawn one. */
final class GameWindow extends JPanel {
  private final BufferedImage front =
      new BufferedImage(Game.WIDTH, Game.HEIGHT, BufferedImage.TYPE_INT_RGB);
  private final JFrame frame = new JFrame("Moonlit Garden");

  private GameWindow() {}

  static GameWindow open(Keyboard keyboard) {
    return CompletableFuture.supplyAsync(
            () -> new GameWindow().showFrame(keyboard), EventQueue::invokeLater)
        .join();
  }

  private GameWindow showFrame(Keyboard keyboard) {
    setPreferredSize(new Dimension(Game.WIDTH, Game.HEIGHT));
    frame.setContentPane(this);
    frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
    frame.addKeyListener(keyboard);
    frame.addFocusListener(keyboard);
    frame.setResizable(false);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
    return this;
  }

  /** Called on the game's thread. */
  void present(BufferedImage image) {
    synchronized (front) {
      image
          .getRaster()
          .getDataElements(
              0,
              0,
              Game.WIDTH,
              Game.HEIGHT,
              ((DataBufferInt) front.getRaster().getDataBuffer()).getData());
    }
    repaint();
  }

  void close() {
    EventQueue.invokeLater(frame::dispose);
  }

  @Override
  protected void paintComponent(Graphics g) {
    synchronized (front) {
      g.drawImage(front, 0, 0, getWidth(), getHeight(), null);
    }
    // X11 would otherwise batch several frames.
    getToolkit().sync();
  }
}
