package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.agent.toolkit.gl.readback.LinkedGl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** OpenGL or OpenGL ES through the game's LWJGL 3. */
final class Lwjgl3Gl extends LinkedGl {
  Lwjgl3Gl(@Nullable ClassLoader loader, boolean embedded) {
    super(new Library(loader));
    String gl = embedded ? "org.lwjgl.opengles.GLES" : "org.lwjgl.opengl.GL";
    String capabilities = gl + "Capabilities";
    library.linkAll(gl, "getCapabilities()L" + capabilities.replace('.', '/') + ";");
    linkLwjgl(gl + (embedded ? "20" : "11"), gl + (embedded ? "20" : "15"), capabilities);
    library.linkAll(gl + (embedded ? "30" : "11"), "glReadBuffer(I)V");
    library.linkAll(gl + (embedded ? "30" : "15"), "glUnmapBuffer(I)Z");
    library.linkAll(gl + (embedded ? "20" : "30"), "glBindFramebuffer(II)V");
    library.linkAll(gl + "30", "glMapBufferRange(IJJI)Ljava/nio/ByteBuffer;");
    library.linkAll(
        gl + (embedded ? "30" : "32"),
        "glFenceSync(II)J",
        "glClientWaitSync(JIJ)I",
        "glDeleteSync(J)V");
    for (String function : List.of("glFenceSync", "glBindFramebuffer")) {
      library.linkField(capabilities, function, long.class);
    }
  }

  /** Whether the game has set this binding up on this thread. If not, a call aborts the JVM. */
  boolean isUsable() {
    try {
      return library.call("getCapabilities") != null;
    } catch (IllegalStateException | LinkageError notSetUp) {
      return false;
    }
  }

  @Override
  public boolean hasFunction(String name) {
    return library.get(Long.class, "." + name, library.call("getCapabilities")) != 0;
  }
}
