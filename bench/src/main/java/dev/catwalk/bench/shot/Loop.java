package dev.catwalk.bench.shot;

import dev.catwalk.bench.harness.Readings;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.system.MemoryUtil;

/** A game's loop that shows one picture, and times its calls of the toolkit. */
final class Loop {
  private static final long FRAME_MILLIS = 16;
  private static final int SWAP_CHAIN = 3;
  private static final int CALM_FRAMES = 30;

  private final Surface surface;
  private long usualSwap;
  private long usualPoll;

  /** What the two calls took beyond their median time with no shot, in nanoseconds. */
  record Frame(long swappedAt, long swapping, long polling) {}

  /** The picture is drawn ahead in every buffer, so that no side is timed for the drawing. */
  Loop(Surface surface, int[] pixels, int width) throws InterruptedException {
    this.surface = surface;
    IntBuffer rows = MemoryUtil.memAllocInt(pixels.length);
    for (int start = pixels.length - width; start >= 0; start -= width) {
      rows.put(pixels, start, width);
    }
    rows.flip();
    for (int i = 0; i < SWAP_CHAIN; i++) {
      GL11.glDrawPixels(width, pixels.length / width, GL12.GL_BGRA, GL11.GL_UNSIGNED_BYTE, rows);
      surface.swap().run();
    }
    GL11.glFinish();
    MemoryUtil.memFree(rows);

    List<Frame> calm = new ArrayList<>();
    for (int i = 0; i < CALM_FRAMES; i++) {
      calm.add(frame());
    }
    usualSwap = (long) Readings.median(calm.stream().mapToDouble(Frame::swapping).toArray());
    usualPoll = (long) Readings.median(calm.stream().mapToDouble(Frame::polling).toArray());
  }

  static boolean isSoftware() {
    return String.valueOf(GL11.glGetString(GL11.GL_RENDERER)).matches(".*(llvm|soft)pipe.*");
  }

  Frame frame() throws InterruptedException {
    Thread.sleep(FRAME_MILLIS);
    long start = System.nanoTime();
    surface.swap().run();
    long swapped = System.nanoTime();
    surface.poll().run();
    long polled = System.nanoTime();
    return new Frame(swapped, swapped - start - usualSwap, polled - swapped - usualPoll);
  }
}
