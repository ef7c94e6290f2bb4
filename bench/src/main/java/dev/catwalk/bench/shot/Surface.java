package dev.catwalk.bench.shot;

import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/** An OpenGL context that draws on an EGL surface of the first device, and needs no display. */
final class Surface {
  final int width;
  final int height;

  Surface(int width, int height) {
    this.width = width;
    this.height = height;
    long display =
        EXTPlatformBase.eglGetPlatformDisplayEXT(
            EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, firstDevice(), (int[]) null);
    require(EGL10.eglInitialize(display, new int[1], new int[1]), "start");
    require(EGL12.eglBindAPI(EGL14.EGL_OPENGL_API), "use OpenGL");
    int[] wanted = {
      EGL10.EGL_SURFACE_TYPE,
      EGL10.EGL_PBUFFER_BIT,
      EGL12.EGL_RENDERABLE_TYPE,
      EGL14.EGL_OPENGL_BIT,
      EGL10.EGL_RED_SIZE,
      8,
      EGL10.EGL_ALPHA_SIZE,
      8,
      EGL10.EGL_NONE
    };
    PointerBuffer config = BufferUtils.createPointerBuffer(1);
    require(EGL10.eglChooseConfig(display, wanted, config, new int[1]), "choose a format");
    int[] size = {EGL10.EGL_WIDTH, width, EGL10.EGL_HEIGHT, height, EGL10.EGL_NONE};
    long surface = EGL10.eglCreatePbufferSurface(display, config.get(0), size);
    long context = EGL10.eglCreateContext(display, config.get(0), 0, new int[] {EGL10.EGL_NONE});
    require(EGL10.eglMakeCurrent(display, surface, surface, context), "make a context current");
    Configuration.OPENGL_EXPLICIT_INIT.set(true);
    GL.create(name -> EGL10.eglGetProcAddress(name));
    GL.createCapabilities();
  }

  boolean isSoftware() {
    return String.valueOf(GL11.glGetString(GL11.GL_RENDERER)).matches("(llvm|soft)pipe.*");
  }

  /** Draws to the end, so that no side is timed for the drawing. */
  void draw(int[] pixels) {
    IntBuffer rows = MemoryUtil.memAllocInt(pixels.length);
    for (int y = height - 1; y >= 0; y--) {
      for (int x = 0; x < width; x++) {
        rows.put(0xFF000000 | pixels[y * width + x]);
      }
    }
    GL11.glDrawPixels(width, height, GL12.GL_BGRA, GL11.GL_UNSIGNED_BYTE, rows.flip());
    GL11.glFinish();
    MemoryUtil.memFree(rows);
  }

  private static long firstDevice() {
    long query = EGL.getFunctionProvider().getFunctionAddress("eglQueryDevicesEXT");
    PointerBuffer device = BufferUtils.createPointerBuffer(1);
    IntBuffer count = BufferUtils.createIntBuffer(1);
    JNI.callPPI(1, device.address(), MemoryUtil.memAddress(count), query);
    require(count.get(0) > 0, "find a device");
    return device.get(0);
  }

  private static void require(boolean done, String what) {
    if (!done) {
      throw new IllegalStateException("EGL cannot " + what + ": error " + EGL10.eglGetError());
    }
  }
}
