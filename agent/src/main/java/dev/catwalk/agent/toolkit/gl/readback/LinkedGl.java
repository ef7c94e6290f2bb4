package dev.catwalk.agent.toolkit.gl.readback;

import dev.catwalk.agent.toolkit.adapter.Library;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** OpenGL through functions of LWJGL 3's shape. Another binding overrides those that differ. */
public abstract class LinkedGl implements Gl {
  protected final Library library;

  protected LinkedGl(Library library) {
    this.library = library;
  }

  /** Links what LWJGL 2 and 3 have in common, from the classes of these names. */
  protected final void linkLwjgl(String base, String buffers, String capabilities) {
    library.linkAll(
        base,
        "glGetString(I)Ljava/lang/String;",
        "glGetInteger(I)I",
        "glIsEnabled(I)Z",
        "glEnable(I)V",
        "glDisable(I)V",
        "glPixelStorei(II)V",
        "glReadPixels(IIIIIIJ)V");
    library.link("readIntoMemory", base, "glReadPixels(IIIIIILjava/nio/ByteBuffer;)V");
    library.linkAll(
        buffers,
        "glGenBuffers()I",
        "glDeleteBuffers(I)V",
        "glBindBuffer(II)V",
        "glBufferData(IJI)V");
    library.linkAll("org.lwjgl.opengl.EXTFramebufferObject", "glBindFramebufferEXT(II)V");
    for (String extension :
        List.of(
            "GL_ARB_framebuffer_object",
            "GL_EXT_framebuffer_object",
            "GL_ARB_pixel_buffer_object",
            "GL_ARB_sync")) {
      library.linkField(capabilities, extension, boolean.class);
    }
  }

  @Override
  public boolean hasExtension(String name) {
    return library.has("." + name)
        && library.get(Boolean.class, "." + name, library.call("getCapabilities"));
  }

  @Override
  public String getString(int name) {
    return library.get(String.class, "glGetString", name);
  }

  @Override
  public int getInteger(int name) {
    return library.get(Integer.class, "glGetInteger", name);
  }

  @Override
  public boolean isEnabled(int capability) {
    return library.get(Boolean.class, "glIsEnabled", capability);
  }

  @Override
  public void setEnabled(int capability, boolean enabled) {
    library.call(enabled ? "glEnable" : "glDisable", capability);
  }

  @Override
  public void pixelStore(int name, int value) {
    library.call("glPixelStorei", name, value);
  }

  @Override
  public void readBuffer(int buffer) {
    library.call("glReadBuffer", buffer);
  }

  @Override
  public void bindFramebuffer(int target, int framebuffer) {
    boolean core = hasFunction("glBindFramebuffer");
    library.call(core ? "glBindFramebuffer" : "glBindFramebufferEXT", target, framebuffer);
  }

  @Override
  public void readPixels(int width, int height, int format, int type) {
    library.call("glReadPixels", 0, 0, width, height, format, type, 0L);
  }

  @Override
  public void readPixels(int width, int height, int format, int type, ByteBuffer direct) {
    library.call("readIntoMemory", 0, 0, width, height, format, type, direct);
  }

  @Override
  public int genBuffer() {
    return library.get(Integer.class, "glGenBuffers");
  }

  @Override
  public void deleteBuffer(int buffer) {
    library.call("glDeleteBuffers", buffer);
  }

  @Override
  public void bindBuffer(int target, int buffer) {
    library.call("glBindBuffer", target, buffer);
  }

  @Override
  public void bufferData(int target, long size, int usage) {
    library.call("glBufferData", target, size, usage);
  }

  @Override
  public @Nullable ByteBuffer mapBufferRange(int target, long length, int access) {
    return (ByteBuffer) library.call("glMapBufferRange", target, 0L, length, access);
  }

  @Override
  public void unmapBuffer(int target) {
    library.call("glUnmapBuffer", target);
  }

  @Override
  public Object fenceSync(int condition) {
    return library.get(Object.class, "glFenceSync", condition, 0);
  }

  @Override
  public int clientWaitSync(Object fence, int flags, long timeoutNanos) {
    return library.get(Integer.class, "glClientWaitSync", fence, flags, timeoutNanos);
  }

  @Override
  public void deleteSync(Object fence) {
    library.call("glDeleteSync", fence);
  }
}
