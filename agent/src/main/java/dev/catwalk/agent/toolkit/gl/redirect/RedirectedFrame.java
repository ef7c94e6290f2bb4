package dev.catwalk.agent.toolkit.gl.redirect;

import static dev.catwalk.agent.toolkit.gl.redirect.GlTargets.DRAW_BINDING;
import static dev.catwalk.agent.toolkit.gl.redirect.GlTargets.DRAW_FRAMEBUFFER;
import static dev.catwalk.agent.toolkit.gl.redirect.GlTargets.FRAMEBUFFER;
import static dev.catwalk.agent.toolkit.gl.redirect.GlTargets.READ_BINDING;
import static dev.catwalk.agent.toolkit.gl.redirect.GlTargets.READ_FRAMEBUFFER;

import dev.catwalk.agent.toolkit.gl.readback.Gl;
import dev.catwalk.runtime.screenshot.Area;
import dev.catwalk.runtime.screenshot.LargeShot;
import java.util.ArrayList;
import java.util.List;

/**
 * One frame in which a large target stands in for the window. The game never meets it: around each
 * call that sets or asks for a framebuffer, viewport or scissor, the game's own state is put back.
 */
final class RedirectedFrame implements AutoCloseable {
  private static final int SAMPLE_BUFFERS = 0x80A8;

  private final Gl gl;
  private final GlTargets targets;
  private final Area window;
  private final LargeShot.Framing framing;
  private final List<GlTargets.Target> made = new ArrayList<>();
  private final boolean srgb;
  private final boolean multisampled;
  private final int large;

  /** The game's own state, as of the last {@link #suspend} or {@link #resume}. */
  private int draw;

  private int read;
  private int[] viewport = {};
  private int[] scissor = {};
  private boolean redirected;
  private boolean usedOwnBuffers;

  /** Starts out suspended. */
  RedirectedFrame(Gl gl, GlTargets targets, Area window, LargeShot.Framing framing) {
    this.gl = gl;
    this.targets = targets;
    this.window = window;
    this.framing = framing;
    noteBindings();
    try {
      gl.bindFramebuffer(FRAMEBUFFER, 0);
      srgb = targets.isWindowSrgb(gl);
      multisampled = gl.getInteger(SAMPLE_BUFFERS) != 0;
      large = create(framing.whole(), true);
    } finally {
      bind(draw, read);
    }
  }

  /** Points the game's drawing on the window at the large target. */
  void resume() {
    if (redirected) {
      return;
    }
    noteBindings();
    if (draw != 0) {
      usedOwnBuffers = true;
      return;
    }
    viewport = targets.box(GlTargets.VIEWPORT);
    scissor = targets.box(GlTargets.SCISSOR_BOX);
    redirected = true;
    gl.bindFramebuffer(DRAW_FRAMEBUFFER, large);
    targets.setBoxes(scaled(viewport), scaled(scissor));
  }

  void suspend() {
    if (redirected) {
      redirected = false;
      targets.setBoxes(viewport, scissor);
      // A bind that went past the engine stands.
      if (gl.getInteger(DRAW_BINDING) == large) {
        gl.bindFramebuffer(DRAW_FRAMEBUFFER, 0);
      }
    }
    noteBindings();
  }

  boolean drawsOnWindow() {
    return draw == 0;
  }

  boolean readsWindow() {
    return read == 0;
  }

  boolean usedOwnBuffers() {
    return usedOwnBuffers;
  }

  boolean hasWindowSize(int width, int height) {
    return window.width() == width && window.height() == height;
  }

  /** While suspended, gives the window what has been drawn so far. */
  void showInWindow() {
    try {
      if (multisampled) {
        // A copy to such a window cannot scale.
        int small = create(window, false);
        targets.copy(gl, large, framing.whole(), small, window);
        targets.copy(gl, small, window, 0, window);
      } else {
        targets.copy(gl, large, framing.whole(), 0, window);
      }
    } finally {
      bind(draw, read);
    }
  }

  /** While suspended, gives a framebuffer that holds just the wanted part. */
  int wantedPart() {
    Area part = framing.part();
    if (part.equals(framing.whole())) {
      return large;
    }
    int bottom = framing.whole().height() - part.y() - part.height();
    try {
      int cut = create(part, false);
      targets.copy(gl, large, new Area(part.x(), bottom, part.width(), part.height()), cut, part);
      return cut;
    } finally {
      bind(draw, read);
    }
  }

  /** OpenGL keeps a deleted target until the reads from it are done. */
  @Override
  public void close() {
    suspend();
    made.forEach(targets::delete);
  }

  private int create(Area size, boolean withDepth) {
    GlTargets.Target target = targets.create(gl, size, srgb, withDepth);
    made.add(target);
    return target.framebuffer();
  }

  private void noteBindings() {
    draw = gl.getInteger(DRAW_BINDING);
    read = gl.getInteger(READ_BINDING);
  }

  private void bind(int drawing, int reading) {
    gl.bindFramebuffer(DRAW_FRAMEBUFFER, drawing);
    gl.bindFramebuffer(READ_FRAMEBUFFER, reading);
  }

  /** Scales edges, so that neighbouring boxes still meet. */
  private int[] scaled(int[] box) {
    double across = (double) framing.whole().width() / window.width();
    double up = (double) framing.whole().height() / window.height();
    int x = (int) Math.rint(box[0] * across);
    int y = (int) Math.rint(box[1] * up);
    int width = (int) (Math.rint(((double) box[0] + box[2]) * across) - x);
    int height = (int) (Math.rint(((double) box[1] + box[3]) * up) - y);
    return new int[] {x, y, width, height};
  }
}
