package dev.catwalk.games;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL21;
import org.lwjgl.opengl.GL30;

/**
 * Draws the test card with alpha 0, and counts what a screenshot disturbs. When awkward, it leaves
 * state that would spoil a naive read. It links against LWJGL 2 as well as 3.
 */
public final class GlCard {
  private static final int[] WATCHED = {
    GL11.GL_PACK_ALIGNMENT,
    GL11.GL_PACK_ROW_LENGTH,
    GL11.GL_PACK_SKIP_ROWS,
    GL11.GL_PACK_SKIP_PIXELS,
    GL21.GL_PIXEL_PACK_BUFFER_BINDING,
    GL30.GL_READ_FRAMEBUFFER_BINDING,
    GL30.GL_DRAW_FRAMEBUFFER_BINDING,
    GL11.GL_READ_BUFFER,
    GL30.GL_FRAMEBUFFER_SRGB
  };

  int frame;
  int faults;

  private final boolean awkward;
  private int ownFramebuffer;

  GlCard(boolean awkward) {
    this.awkward = awkward;
    // LWJGL's questions raise an error in an ES context.
    GL11.glGetError();
    if (awkward) {
      ownFramebuffer = GL30.glGenFramebuffers();
      GL15.glBindBuffer(GL21.GL_PIXEL_PACK_BUFFER, GL15.glGenBuffers());
      GL11.glPixelStorei(GL11.GL_PACK_ALIGNMENT, 8);
      GL11.glPixelStorei(GL11.GL_PACK_ROW_LENGTH, 500);
      GL11.glPixelStorei(GL11.GL_PACK_SKIP_ROWS, 3);
      GL11.glPixelStorei(GL11.GL_PACK_SKIP_PIXELS, 5);
      GL11.glReadBuffer(GL11.GL_FRONT);
    }
  }

  void draw(int width, int height, Runnable swap) {
    GL11.glEnable(GL11.GL_SCISSOR_TEST);
    for (TestCard.Patch patch : TestCard.patches(width, height, ++frame)) {
      GL11.glScissor(patch.x(), patch.bottom(height), patch.width(), patch.height());
      GL11.glClearColor(patch.channel(16), patch.channel(8), patch.channel(0), 0);
      GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
    }
    if (awkward) {
      swapAwkwardly(swap);
    } else {
      swap.run();
    }
    faults += GL11.glGetError() == GL11.GL_NO_ERROR ? 0 : 1;
    if (frame == 1) {
      System.out.println("ready " + GL11.glGetString(GL11.GL_VERSION));
    }
  }

  void report() {
    long buffers = IntStream.range(1, 500).filter(name -> GL15.glIsBuffer(name)).count();
    System.out.println("done faults=" + faults + " buffers=" + buffers + " frame=" + frame);
  }

  private void swapAwkwardly(Runnable swap) {
    faults += GL11.glGetInteger(GL11.GL_READ_BUFFER) == GL11.GL_FRONT ? 0 : 1;
    GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, ownFramebuffer);
    GL11.glEnable(GL30.GL_FRAMEBUFFER_SRGB);
    int[] before = state();
    // Every other frame, since a pending error would hide a new one.
    boolean pending = frame % 2 == 0;
    if (pending) {
      GL11.glLineWidth(-1);
    }
    swap.run();
    faults += GL11.glGetError() == (pending ? GL11.GL_INVALID_VALUE : GL11.GL_NO_ERROR) ? 0 : 1;
    faults += Arrays.equals(before, state()) ? 0 : 1;
    GL11.glDisable(GL30.GL_FRAMEBUFFER_SRGB);
    GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, 0);
  }

  private static int[] state() {
    return IntStream.of(WATCHED).map(name -> GL11.glGetInteger(name)).toArray();
  }
}
