package dev.catwalk.agent.toolkit.gl.readback;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Points reads at the window's next picture, tightly packed, and restores the game's state. */
final class GlReadState implements AutoCloseable {
  static final int PIXEL_PACK_BUFFER = 0x88EB;
  static final int PIXEL_PACK_BUFFER_BINDING = 0x88ED;

  private static final int PACK_ROW_LENGTH = 0x0D02;
  private static final int PACK_SKIP_ROWS = 0x0D03;
  private static final int PACK_SKIP_PIXELS = 0x0D04;
  private static final int PACK_ALIGNMENT = 0x0D05;
  private static final int FRAMEBUFFER = 0x8D40;
  private static final int FRAMEBUFFER_BINDING = 0x8CA6;
  private static final int READ_FRAMEBUFFER = 0x8CA8;
  private static final int READ_FRAMEBUFFER_BINDING = 0x8CAA;
  private static final int FRAMEBUFFER_SRGB = 0x8DB9;
  private static final int READ_BUFFER = 0x0C02;
  private static final int DOUBLEBUFFER = 0x0C32;
  private static final int FRONT = 0x0404;
  private static final int BACK = 0x0405;
  private static final int RGBA = 0x1908;
  private static final int BGRA = 0x80E1;
  private static final int UNSIGNED_BYTE = 0x1401;

  private final Gl gl;
  private final GlFeatures features;
  private final int[] packNames;
  private final int[] packValues;
  private final int source;
  private final int framebuffer;
  private final int packBuffer;
  private final int readBuffer;
  private final boolean changesReadBuffer;
  private final boolean srgb;

  /** The source is 0 for the window, or else a framebuffer of ours. */
  GlReadState(Gl gl, GlFeatures features, int source) {
    this.source = source;
    this.gl = gl;
    this.features = features;
    packNames =
        features.fullReadState()
            ? new int[] {PACK_ALIGNMENT, PACK_ROW_LENGTH, PACK_SKIP_ROWS, PACK_SKIP_PIXELS}
            : new int[] {PACK_ALIGNMENT};
    packValues = new int[packNames.length];
    for (int i = 0; i < packNames.length; i++) {
      packValues[i] = gl.getInteger(packNames[i]);
      if (packValues[i] != tight(packNames[i])) {
        gl.pixelStore(packNames[i], tight(packNames[i]));
      }
    }
    packBuffer = features.packBuffers() ? gl.getInteger(PIXEL_PACK_BUFFER_BINDING) : 0;
    int binding = features.readFramebuffer() ? READ_FRAMEBUFFER_BINDING : FRAMEBUFFER_BINDING;
    framebuffer = features.framebuffers() ? gl.getInteger(binding) : 0;
    bindFramebuffer(source);
    // The read buffer belongs to the framebuffer, so this is the source's.
    readBuffer = features.fullReadState() ? gl.getInteger(READ_BUFFER) : 0;
    // Only a double-buffered window can be reading its back buffer.
    changesReadBuffer = features.fullReadState() && source == 0 && readBuffer != BACK;
    if (changesReadBuffer) {
      gl.readBuffer(features.embedded() || isDoubleBuffered() ? BACK : FRONT);
    }
    // Some drivers would turn the window's colours back into linear ones.
    srgb = !features.embedded() && features.version() >= 30 && gl.isEnabled(FRAMEBUFFER_SRGB);
    if (srgb) {
      gl.setEnabled(FRAMEBUFFER_SRGB, false);
    }
  }

  /** Reads into memory, or else into the bound pack buffer. BGRA is faster, but ES lacks it. */
  void read(int width, int height, @Nullable ByteBuffer memory) {
    int format = features.embedded() ? RGBA : BGRA;
    if (memory == null) {
      gl.readPixels(width, height, format, UNSIGNED_BYTE);
      return;
    }
    if (packBuffer != 0) {
      gl.bindBuffer(PIXEL_PACK_BUFFER, 0);
    }
    gl.readPixels(width, height, format, UNSIGNED_BYTE, memory);
  }

  @Override
  public void close() {
    if (srgb) {
      gl.setEnabled(FRAMEBUFFER_SRGB, true);
    }
    if (changesReadBuffer) {
      gl.readBuffer(readBuffer);
    }
    bindFramebuffer(framebuffer);
    if (features.packBuffers()) {
      gl.bindBuffer(PIXEL_PACK_BUFFER, packBuffer);
    }
    for (int i = 0; i < packNames.length; i++) {
      if (packValues[i] != tight(packNames[i])) {
        gl.pixelStore(packNames[i], packValues[i]);
      }
    }
  }

  private static int tight(int packName) {
    return packName == PACK_ALIGNMENT ? 4 : 0;
  }

  /** The query is about the draw framebuffer, which may be one of the game's own. */
  private boolean isDoubleBuffered() {
    boolean drawsOffScreen = features.readFramebuffer() && gl.getInteger(FRAMEBUFFER_BINDING) != 0;
    return drawsOffScreen || gl.getInteger(DOUBLEBUFFER) != 0;
  }

  private void bindFramebuffer(int name) {
    if (framebuffer != source) {
      gl.bindFramebuffer(features.readFramebuffer() ? READ_FRAMEBUFFER : FRAMEBUFFER, name);
    }
  }
}
