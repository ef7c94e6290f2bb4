package dev.catwalk.demo;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;

/** Antialiased shapes and soft light. Points are given as x, y, x, y and so on. */
final class Brush {
  private record Glow(int rgb, int rx, int ry) {}

  final Graphics2D g;

  /** Blending a ready picture is many times cheaper than filling a radial gradient. */
  private final Map<Glow, BufferedImage> glows = new HashMap<>();

  Brush(BufferedImage target) {
    g = target.createGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  Brush color(int rgb) {
    return color(rgb, 1);
  }

  Brush color(int rgb, float alpha) {
    g.setColor(new Color(Math.round(255 * Palette.unit(alpha)) << 24 | (rgb & 0xFFFFFF), true));
    return this;
  }

  Brush shade(int top, float topY, int bottom, float bottomY) {
    g.setPaint(new GradientPaint(0, topY, new Color(top), 0, bottomY, new Color(bottom)));
    return this;
  }

  Brush oval(double x, double y, double rx, double ry) {
    return fill(new Ellipse2D.Double(x - rx, y - ry, 2 * rx, 2 * ry));
  }

  Brush ring(float width, double x, double y, double rx, double ry) {
    return outline(width, new Ellipse2D.Double(x - rx, y - ry, 2 * rx, 2 * ry));
  }

  Brush pill(double x, double y, double width, double height) {
    double corner = Math.min(24, height);
    return fill(new RoundRectangle2D.Double(x, y, width, height, corner, corner));
  }

  Brush bar(double x, double y, double width, double height, float full, int rgb) {
    color(Palette.MOON, 0.18f).pill(x, y, width, height);
    return color(rgb).pill(x, y, width * Palette.unit(full), height);
  }

  Brush polygon(double... points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
    }
    return fill(path);
  }

  /** A polygon with every corner rounded away. */
  Brush blob(double... points) {
    int n = points.length;
    Path2D path = new Path2D.Double();
    path.moveTo((points[n - 2] + points[0]) / 2, (points[n - 1] + points[1]) / 2);
    for (int i = 0; i < n; i += 2) {
      double x = points[i];
      double y = points[i + 1];
      path.quadTo(x, y, (x + points[(i + 2) % n]) / 2, (y + points[(i + 3) % n]) / 2);
    }
    return fill(path);
  }

  Brush star(double x, double y, double r) {
    double in = r / 3.6;
    return polygon(
        x, y - r, x + in, y - in, x + r, y, x + in, y + in, x, y + r, x - in, y + in, x - r, y,
        x - in, y - in);
  }

  Brush stroke(
      float width, double x0, double y0, double bendX, double bendY, double x1, double y1) {
    return outline(width, new QuadCurve2D.Double(x0, y0, bendX, bendY, x1, y1));
  }

  Brush text(String text, double x, double y, float height) {
    return outline(height / 6.5f, Lettering.shape(text, x, y, height));
  }

  Brush glow(int rgb, float alpha, double x, double y, int rx, int ry) {
    BufferedImage glow = glows.computeIfAbsent(new Glow(rgb & 0xFFFFFF, rx, ry), Brush::paintGlow);
    g.setComposite(AlphaComposite.SrcOver.derive(Palette.unit(alpha)));
    g.drawImage(glow, (int) x - rx, (int) y - ry, null);
    g.setComposite(AlphaComposite.SrcOver);
    return this;
  }

  private static BufferedImage paintGlow(Glow glow) {
    BufferedImage image = new BufferedImage(2 * glow.rx, 2 * glow.ry, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        double dx = (x + 0.5) / glow.rx - 1;
        double dy = (y + 0.5) / glow.ry - 1;
        double light = Math.max(0, 1 - Math.sqrt(dx * dx + dy * dy));
        image.setRGB(x, y, (int) (255 * light * light * (2 - light)) << 24 | glow.rgb);
      }
    }
    return image;
  }

  private Brush fill(Shape shape) {
    g.fill(shape);
    return this;
  }

  private Brush outline(float width, Shape shape) {
    g.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(shape);
    return this;
  }
}
