package dev.catwalk.games;

import java.awt.Graphics;
import java.awt.image.BufferedImage;

/** Draws the test card into an image and opens no window. With an argument it draws nothing. */
public final class SoftwareGame {
  private SoftwareGame() {}

  static class Loop {
    int frame;

    void step() {
      frame++;
    }
  }

  static final class Renderer extends Loop {
    final BufferedImage screen =
        new BufferedImage(TestCard.WIDTH, TestCard.HEIGHT, BufferedImage.TYPE_INT_RGB);

    @Override
    void step() {
      super.step();
      Graphics graphics = screen.createGraphics();
      SwingGame.draw(graphics, screen.getWidth(), screen.getHeight(), frame);
      graphics.dispose();
    }
  }

  public static void main(String[] arguments) throws InterruptedException {
    Loop loop = arguments.length > 0 ? new Loop() : draws();
    loop.step();
    System.out.println("ready");
    while (true) {
      loop.step();
      Thread.sleep(10);
    }
  }

  private static Loop draws() {
    return new Renderer();
  }
}
