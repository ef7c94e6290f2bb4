package dev.catwalk.agent.toolkit.gl.redirect;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.agent.toolkit.gl.readback.Gl;
import dev.catwalk.runtime.screenshot.Area;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Framebuffers, viewports and scissors through LWJGL 2 or 3, on a desktop context that has them.
 */
final class GlTargets {
  static final int FRAMEBUFFER = 0x8D40;
  static final int READ_FRAMEBUFFER = 0x8CA8;
  static final int DRAW_FRAMEBUFFER = 0x8CA9;
  static final int READ_BINDING = 0x8CAA;
  static final int DRAW_BINDING = 0x8CA6;
  static final int VIEWPORT = 0x0BA2;
  static final int SCISSOR_BOX = 0x0C10;

  private static final int RENDERBUFFER = 0x8D41;
  private static final int RENDERBUFFER_BINDING = 0x8CA7;
  private static final int MAX_RENDERBUFFER_SIZE = 0x84E8;
  private static final int MAX_VIEWPORT_DIMS = 0x0D3A;
  private static final int COLOR_ATTACHMENT = 0x8CE0;
  private static final int DEPTH_STENCIL_ATTACHMENT = 0x821A;
  private static final int DEPTH24_STENCIL8 = 0x88F0;
  private static final int RGBA8 = 0x8058;
  private static final int SRGB8_ALPHA8 = 0x8C43;
  private static final int COMPLETE = 0x8CD5;
  private static final int BACK_LEFT = 0x0402;
  private static final int COLOR_ENCODING = 0x8210;
  private static final int SRGB = 0x8C40;
  private static final int FRAMEBUFFER_SRGB = 0x8DB9;
  private static final int VENDOR = 0x1F00;
  private static final int SCISSOR_TEST = 0x0C11;
  private static final int COLOR_BIT = 0x4000;
  private static final int DEPTH_AND_STENCIL_BITS = 0x0500;
  private static final int LINEAR = 0x2601;
  private static final int NEAREST = 0x2600;

  private final Library library;

  /** LWJGL 2 demands room for a matrix. */
  private final IntBuffer numbers = Library.nativeInts(16);

  /** A framebuffer of ours. Its depth buffer is 0 if it has none. */
  record Target(int framebuffer, int color, int depth) {}

  GlTargets(@Nullable ClassLoader loader) {
    library = new Library(loader);
    String query =
        library.type("org.lwjgl.opengl.Display") == null ? "glGetIntegerv" : "glGetInteger";
    library.link("query", "org.lwjgl.opengl.GL11", query + "(ILjava/nio/IntBuffer;)V");
    library.linkAll(
        "org.lwjgl.opengl.GL11", "glViewport(IIII)V", "glScissor(IIII)V", "glClear(I)V");
    library.linkAll(
        "org.lwjgl.opengl.GL30",
        "glGenFramebuffers()I",
        "glDeleteFramebuffers(I)V",
        "glGenRenderbuffers()I",
        "glDeleteRenderbuffers(I)V",
        "glBindRenderbuffer(II)V",
        "glRenderbufferStorage(IIII)V",
        "glFramebufferRenderbuffer(IIII)V",
        "glCheckFramebufferStatus(I)I",
        "glGetFramebufferAttachmentParameteri(III)I",
        "glBlitFramebuffer(IIIIIIIIII)V");
  }

  int maxSide(Gl gl) {
    int[] viewport = box(MAX_VIEWPORT_DIMS);
    return Math.min(gl.getInteger(MAX_RENDERBUFFER_SIZE), Math.min(viewport[0], viewport[1]));
  }

  /** Needs the window to be bound. NVIDIA encodes sRGB for a window that it reports as linear. */
  boolean isWindowSrgb(Gl gl) {
    String query = "glGetFramebufferAttachmentParameteri";
    return library.get(Integer.class, query, DRAW_FRAMEBUFFER, BACK_LEFT, COLOR_ENCODING) == SRGB
        || (gl.isEnabled(FRAMEBUFFER_SRGB) && gl.getString(VENDOR).startsWith("NVIDIA"));
  }

  int[] box(int name) {
    int[] box = new int[4];
    library.call("query", name, numbers);
    numbers.get(0, box);
    return box;
  }

  void setBoxes(int[] viewport, int[] scissor) {
    library.call("glViewport", viewport[0], viewport[1], viewport[2], viewport[3]);
    library.call("glScissor", scissor[0], scissor[1], scissor[2], scissor[3]);
  }

  /** Leaves the new target bound and cleared. */
  Target create(Gl gl, Area size, boolean srgb, boolean withDepth) {
    int framebuffer = library.get(Integer.class, "glGenFramebuffers");
    gl.bindFramebuffer(FRAMEBUFFER, framebuffer);
    int renderbuffer = gl.getInteger(RENDERBUFFER_BINDING);
    Target target =
        new Target(
            framebuffer,
            attach(COLOR_ATTACHMENT, srgb ? SRGB8_ALPHA8 : RGBA8, size),
            withDepth ? attach(DEPTH_STENCIL_ATTACHMENT, DEPTH24_STENCIL8, size) : 0);
    library.call("glBindRenderbuffer", RENDERBUFFER, renderbuffer);
    if (library.get(Integer.class, "glCheckFramebufferStatus", FRAMEBUFFER) != COMPLETE) {
      delete(target);
      throw new IllegalStateException(
          "The graphics device has no memory for "
              + size.width()
              + "x"
              + size.height()
              + ". Ask for less.");
    }
    without(gl, SCISSOR_TEST, () -> library.call("glClear", COLOR_BIT | DEPTH_AND_STENCIL_BITS));
    return target;
  }

  void delete(Target target) {
    library.call("glDeleteFramebuffers", target.framebuffer);
    library.call("glDeleteRenderbuffers", target.color);
    library.call("glDeleteRenderbuffers", target.depth);
  }

  /** Copies stored colours, scaling them to fit. Here y counts from the bottom. */
  void copy(Gl gl, int source, Area from, int destination, Area to) {
    gl.bindFramebuffer(READ_FRAMEBUFFER, source);
    gl.bindFramebuffer(DRAW_FRAMEBUFFER, destination);
    int right = from.x() + from.width();
    int top = from.y() + from.height();
    int filter = from.width() == to.width() ? NEAREST : LINEAR;
    Object[] arguments = {
      from.x(), from.y(), right, top, 0, 0, to.width(), to.height(), COLOR_BIT, filter
    };
    without(
        gl,
        SCISSOR_TEST,
        () -> without(gl, FRAMEBUFFER_SRGB, () -> library.call("glBlitFramebuffer", arguments)));
  }

  private int attach(int attachment, int format, Area size) {
    int buffer = library.get(Integer.class, "glGenRenderbuffers");
    library.call("glBindRenderbuffer", RENDERBUFFER, buffer);
    library.call("glRenderbufferStorage", RENDERBUFFER, format, size.width(), size.height());
    library.call("glFramebufferRenderbuffer", FRAMEBUFFER, attachment, RENDERBUFFER, buffer);
    return buffer;
  }

  private static void without(Gl gl, int capability, Runnable work) {
    boolean enabled = gl.isEnabled(capability);
    gl.setEnabled(capability, false);
    try {
      work.run();
    } finally {
      gl.setEnabled(capability, enabled);
    }
  }
}
