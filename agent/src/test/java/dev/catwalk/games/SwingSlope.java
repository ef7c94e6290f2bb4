package dev.catwalk.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.api.Catwalk;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import javax.swing.JFrame;
import javax.swing.JPanel;

/** Paints the slope as a shape, as an image, or as a shape on an image, and can give a renderer. */
public final class SwingSlope extends JPanel {
  private volatile String mode = "shape";

  public static void main(String[] arguments) throws Exception {
    SwingSlope panel = new SwingSlope();
    EventQueue.invokeAndWait(panel::open);
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = "shape"; line != null; line = in.readLine()) {
      panel.mode = line;
      Catwalk.setRenderer(
          Slope.WIDTH, Slope.HEIGHT, line.equals("renderer") ? SwingSlope::render : null);
      System.out.println("ready " + panel.getWidth() + "x" + panel.getHeight());
    }
  }

  private void open() {
    setPreferredSize(new Dimension(Slope.WIDTH, Slope.HEIGHT));
    setBackground(new Color(Slope.ABOVE));
    JFrame frame = new JFrame();
    frame.setUndecorated(true);
    frame.add(this);
    frame.pack();
    frame.setVisible(true);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    if (!mode.equals("shape")) {
      BufferedImage image = new BufferedImage(getWidth(), getHeight(), BufferedImage.TYPE_INT_RGB);
      graphics.drawImage(image, 0, 0, null);
    }
    if (mode.equals("shape") || mode.equals("both")) {
      graphics.setColor(new Color(Slope.BELOW));
      graphics.fillPolygon(
          new int[] {0, getWidth(), 0}, new int[] {0, getHeight(), getHeight()}, 3);
    }
  }

  private static void render(int[] pixels, int width, int height) {
    Arrays.setAll(
        pixels,
        i -> Slope.depth(i % width, i / width, width, height) > 0 ? Slope.BELOW : Slope.ABOVE);
  }
}
