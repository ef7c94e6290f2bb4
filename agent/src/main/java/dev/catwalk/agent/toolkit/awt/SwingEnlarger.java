package dev.catwalk.agent.toolkit.awt;

import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import dev.catwalk.runtime.screenshot.Area;
import dev.catwalk.runtime.screenshot.Exposure;
import dev.catwalk.runtime.screenshot.LargeShot;
import java.awt.Window;
import java.awt.geom.AffineTransform;
import javax.swing.JRootPane;

/** Has a Swing window paint itself at a larger scale. */
final class SwingEnlarger implements AutoCloseable {
  private final Backdrops backdrops = new Backdrops();
  private final Weaving weaving;

  SwingEnlarger(Weaver weaver) {
    weaving = weaver.weave(backdrops);
    weaving.setOpen(false);
  }

  /** Runs on the event thread, with probes on. */
  void capture(LargeShot shot) {
    long start = System.nanoTime();
    Window window = SwingPicture.paintableWindow(shot::refuse);
    JRootPane root = window == null ? null : SwingPicture.rootOf(window);
    if (window == null || root == null) {
      return;
    }
    Area usual = SwingPicture.sizeOnScreen(root);
    LargeShot.Framing framing = shot.frame(usual.width(), usual.height());
    Exposure exposure = framing == null ? null : shot.expose(framing);
    if (framing != null && exposure != null) {
      exposure.fill(start, pixels -> paint(window, root, framing, pixels, shot));
    }
  }

  @Override
  public void close() {
    weaving.close();
  }

  private void paint(
      Window window, JRootPane root, LargeShot.Framing framing, int[] pixels, LargeShot shot) {
    AffineTransform scale =
        AffineTransform.getScaleInstance(
            (double) framing.whole().width() / root.getWidth(),
            (double) framing.whole().height() / root.getHeight());
    weaving.setOpen(true);
    Backdrops.Watch watch;
    try {
      watch =
          backdrops.watch(
              pixels,
              framing.whole(),
              () -> SwingPicture.paint(window, root, scale, framing.part(), pixels));
    } finally {
      weaving.setOpen(false);
    }
    if (watch.foundNothingElse()) {
      throw new IllegalStateException(
          "the window shows an image of a fixed size, and HighResShot does not scale up. "
              + LargeShot.GIVE_A_RENDERER);
    }
    if (watch.foundAny()) {
      shot.warn("An image that fills most of the window kept its size, so it gained no detail.");
    }
  }
}
