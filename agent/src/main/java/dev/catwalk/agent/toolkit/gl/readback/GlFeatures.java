package dev.catwalk.agent.toolkit.gl.readback;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a context can do. Using anything else would raise an error that the game then finds.
 *
 * @param version ten times the major version, plus the minor
 * @param readFramebuffer whether reading has a framebuffer binding of its own
 */
public record GlFeatures(
    boolean embedded,
    int version,
    boolean framebuffers,
    boolean readFramebuffer,
    boolean packBuffers,
    boolean fences) {
  private static final Pattern VERSION = Pattern.compile("(\\d+)\\.(\\d)");
  private static final int GL_VERSION = 0x1F02;

  public static GlFeatures of(Gl gl) {
    String text = gl.getString(GL_VERSION);
    Matcher number = VERSION.matcher(text);
    int version = number.find() ? Integer.parseInt(number.group(1) + number.group(2)) : 0;
    boolean embedded = text.startsWith("OpenGL ES");
    boolean readFramebuffer = version >= 30 || gl.hasExtension("GL_ARB_framebuffer_object");
    return new GlFeatures(
        embedded,
        version,
        readFramebuffer || embedded || gl.hasExtension("GL_EXT_framebuffer_object"),
        readFramebuffer,
        version >= (embedded ? 30 : 21) || gl.hasExtension("GL_ARB_pixel_buffer_object"),
        version >= 30
            && (embedded || version >= 32 || gl.hasExtension("GL_ARB_sync"))
            && gl.hasFunction("glFenceSync"));
  }

  /** OpenGL ES 2 has neither a row length nor a choice of read buffer. */
  boolean fullReadState() {
    return !embedded || version >= 30;
  }
}
