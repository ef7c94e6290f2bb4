package dev.catwalk.agent.toolkit.gl.readback;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The OpenGL functions of a read-back, on the calling thread's current context. */
public interface Gl {
  /** Whether the binding can call this function here. Calling one that it cannot is fatal. */
  boolean hasFunction(String name);

  /** Asks the binding, since the way to ask OpenGL depends on its version. */
  boolean hasExtension(String name);

  String getString(int name);

  int getInteger(int name);

  boolean isEnabled(int capability);

  void setEnabled(int capability, boolean enabled);

  void pixelStore(int name, int value);

  void readBuffer(int buffer);

  /** Uses the EXT function where the context has no other. */
  void bindFramebuffer(int target, int framebuffer);

  /** Reads from the origin into the bound pack buffer. */
  void readPixels(int width, int height, int format, int type);

  void readPixels(int width, int height, int format, int type, ByteBuffer direct);

  int genBuffer();

  void deleteBuffer(int buffer);

  void bindBuffer(int target, int buffer);

  void bufferData(int target, long size, int usage);

  @Nullable ByteBuffer mapBufferRange(int target, long length, int access);

  void unmapBuffer(int target);

  /** Gives what the binding knows a fence by. */
  Object fenceSync(int condition);

  int clientWaitSync(Object fence, int flags, long timeoutNanos);

  void deleteSync(Object fence);
}
