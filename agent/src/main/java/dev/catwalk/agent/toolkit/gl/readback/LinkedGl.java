package dev.catwalk.agent.toolkit.gl.readback;

import dev.catwalk.agent.toolkit.adapter.Library;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** OpenGL through functions of LWJGL 3's shape. Another binding overrides those that differ. */
public abstract class LinkedGl implements Gl {
  protected final Library library;

  protected LinkedGl(Library library) {
    this.library = library;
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
  public long fenceSync(int condition) {
    return library.get(Long.class, "glFenceSync", condition, 0);
  }

  @Override
  public int clientWaitSync(long fence, int flags, long timeoutNanos) {
    return library.get(Integer.class, "glClientWaitSync", fence, flags, timeoutNanos);
  }

  @Override
  public void deleteSync(long fence) {
    library.call("glDeleteSync", fence);
  }
}
