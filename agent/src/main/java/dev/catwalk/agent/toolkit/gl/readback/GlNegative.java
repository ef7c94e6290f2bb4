package dev.catwalk.agent.toolkit.gl.readback;

import dev.catwalk.runtime.screenshot.Exposure;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Pixels as OpenGL delivers them, bottom row first, in memory that may be the driver's. */
final class GlNegative implements Exposure.Negative {
  private final int width;
  private final int height;
  private final boolean rgba;
  private @Nullable IntBuffer source;
  private volatile boolean released;

  GlNegative(ByteBuffer memory, int width, int height, boolean rgba) {
    this.source = memory.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    this.width = width;
    this.height = height;
    this.rgba = rgba;
  }

  @Override
  public void copyTo(int[] pixels) {
    synchronized (this) {
      IntBuffer rows = source;
      for (int y = 0; rows != null && y < height; y++) {
        rows.get((height - 1 - y) * width, pixels, y * width, width);
      }
      source = null;
      released = true;
    }
    for (int i = 0; rgba && i < pixels.length; i++) {
      pixels[i] = Integer.reverseBytes(pixels[i]) >>> 8;
    }
  }

  /** Whether the memory is no longer read. */
  boolean isReleased() {
    return released;
  }

  /** Lets go of the memory now: waits for a copy that has begun, or else makes one. */
  synchronized void release() {
    if (source != null && !released) {
      source = IntBuffer.allocate(width * height).put(source);
    }
    released = true;
  }
}
