package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.agent.toolkit.gl.readback.LinkedGl;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** OpenGL through one context of the game's JOGL. */
final class JoglGl extends LinkedGl {
  /** The library is one that {@link #link} made for the class of {@code gl}. */
  JoglGl(Library library, Object gl) {
    super(library.on(gl));
  }

  /**
   * JOGL's public functions for a buffer's storage call glGetError, which would clear the game's
   * error, so these are the private ones beneath them.
   */
  static Library link(@Nullable ClassLoader loader, String implementation) {
    Library library = new Library(loader);
    for (String method :
        List.of(
            "isFunctionAvailable(Ljava/lang/String;)Z",
            "isExtensionAvailable(Ljava/lang/String;)Z",
            "glGetString(I)Ljava/lang/String;",
            "glGetIntegerv(I[II)V",
            "glIsEnabled(I)Z",
            "glEnable(I)V",
            "glDisable(I)V",
            "glPixelStorei(II)V",
            "glReadBuffer(I)V",
            "glBindFramebuffer(II)V",
            "glReadPixels(IIIIIIJ)V",
            "glGenBuffers(I[II)V",
            "glDeleteBuffers(I[II)V",
            "glBindBuffer(II)V",
            "glFenceSync(II)J",
            "glClientWaitSync(JIJ)I",
            "glDeleteSync(J)V",
            "glBufferDataDelegate(IJLjava/nio/Buffer;I)V",
            "glMapBufferRangeDelegate(IJJI)J",
            "glUnmapBufferDelegate(I)Z",
            "newDirectByteBuffer(JJ)Ljava/nio/ByteBuffer;")) {
      library.linkPrivately(method.substring(0, method.indexOf('(')), implementation, "." + method);
    }
    library.link("readIntoMemory", implementation, ".glReadPixels(IIIIIILjava/nio/Buffer;)V");
    return library;
  }

  /** A JOGL without the private functions gets the blocking read, which needs none. */
  @Override
  public boolean hasFunction(String name) {
    return library.has("glMapBufferRangeDelegate")
        && library.get(Boolean.class, "isFunctionAvailable", name);
  }

  @Override
  public boolean hasExtension(String name) {
    return library.get(Boolean.class, "isExtensionAvailable", name);
  }

  @Override
  public int getInteger(int name) {
    int[] value = {0};
    library.call("glGetIntegerv", name, value, 0);
    return value[0];
  }

  /** JOGL falls back on the EXT function by itself. */
  @Override
  public void bindFramebuffer(int target, int framebuffer) {
    library.call("glBindFramebuffer", target, framebuffer);
  }

  @Override
  public int genBuffer() {
    int[] buffer = {0};
    library.call("glGenBuffers", 1, buffer, 0);
    return buffer[0];
  }

  @Override
  public void deleteBuffer(int buffer) {
    library.call("glDeleteBuffers", 1, new int[] {buffer}, 0);
  }

  @Override
  public void bufferData(int target, long size, int usage) {
    library.call("glBufferDataDelegate", target, size, null, usage);
  }

  @Override
  public @Nullable ByteBuffer mapBufferRange(int target, long length, int access) {
    long address = library.get(Long.class, "glMapBufferRangeDelegate", target, 0L, length, access);
    return address == 0
        ? null
        : library.get(ByteBuffer.class, "newDirectByteBuffer", address, length);
  }

  @Override
  public void unmapBuffer(int target) {
    library.call("glUnmapBufferDelegate", target);
  }
}
