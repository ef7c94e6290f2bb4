package dev.catwalk.agent.toolkit.awt;

import dev.catwalk.runtime.screenshot.Area;
import dev.catwalk.runtime.screenshot.Exposure;
import dev.catwalk.runtime.screenshot.Images;
import dev.catwalk.runtime.screenshot.Screenshots;
import dev.catwalk.runtime.screenshot.Shutter;
import java.awt.Canvas;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Window;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.function.Consumer;
import javax.swing.JRootPane;
import javax.swing.RootPaneContainer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Has the game's window paint itself into our pixels, so that what covers it does not matter. */
final class SwingPicture {
  private SwingPicture() {}

  /**
   * The largest Swing window that is showing, unless it is mostly a canvas, which Swing cannot
   * paint.
   */
  static @Nullable Window mainWindow() {
    Window largest = null;
    for (Window window : Window.getWindows()) {
      if (rootOf(window) != null && (largest == null || area(window) > area(largest))) {
        largest = window;
      }
    }
    return largest == null || hasCanvasLargerThan(largest, area(largest) / 2) ? null : largest;
  }

  /** Runs on the event thread. */
  static void capture(Shutter shutter) {
    long start = System.nanoTime();
    Window window = paintableWindow(shutter::refuse);
    JRootPane root = window == null ? null : rootOf(window);
    if (window == null || root == null) {
      return;
    }
    Area size = sizeOnScreen(root);
    Exposure exposure = shutter.expose(size.width(), size.height());
    if (exposure != null) {
      AffineTransform scale = root.getGraphicsConfiguration().getDefaultTransform();
      exposure.fill(start, pixels -> paint(window, root, scale, size, pixels));
    }
  }

  /** The game's window, or else null and a refusal. */
  static @Nullable Window paintableWindow(Consumer<String> refuse) {
    Window window = mainWindow();
    if (window == null) {
      refuse.accept(Screenshots.WINDOW_CLOSED);
    }
    return window;
  }

  static Area sizeOnScreen(JRootPane root) {
    AffineTransform scale = root.getGraphicsConfiguration().getDefaultTransform();
    int width = (int) Math.round(root.getWidth() * scale.getScaleX());
    int height = (int) Math.round(root.getHeight() * scale.getScaleY());
    return new Area(0, 0, width, height);
  }

  /** Fills the pixels with a part of the scaled window. */
  static void paint(Window window, JRootPane root, AffineTransform scale, Area part, int[] pixels) {
    Arrays.fill(pixels, window.getBackground().getRGB());
    Graphics2D graphics = Images.wrap(pixels, part.width(), part.height()).createGraphics();
    graphics.translate(-part.x(), -part.y());
    graphics.transform(scale);
    paint(window, root, graphics);
    graphics.dispose();
  }

  /** Dialogs and large menus are windows of their own. */
  private static void paint(Window window, JRootPane origin, Graphics graphics) {
    JRootPane root = rootOf(window);
    if (root == null) {
      return;
    }
    Point at = SwingUtilities.convertPoint(root, 0, 0, origin);
    Graphics part = graphics.create(at.x, at.y, root.getWidth(), root.getHeight());
    try {
      root.paint(part);
    } finally {
      part.dispose();
    }
    for (Window owned : window.getOwnedWindows()) {
      paint(owned, origin, graphics);
    }
  }

  static @Nullable JRootPane rootOf(Window window) {
    return window.isShowing() && window instanceof RootPaneContainer swing
        ? swing.getRootPane()
        : null;
  }

  private static boolean hasCanvasLargerThan(Component component, long area) {
    if (!component.isShowing() || area(component) <= area) {
      return false;
    }
    if (component instanceof Container container) {
      for (Component child : container.getComponents()) {
        if (hasCanvasLargerThan(child, area)) {
          return true;
        }
      }
    }
    return component instanceof Canvas;
  }

  static long area(Component component) {
    return (long) component.getWidth() * component.getHeight();
  }
}
