package dev.catwalk.bench.shot;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Deflater;
import javax.imageio.ImageIO;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.stb.STBImageWrite;

/** The usual ways to save a frame, all on the game's thread. Each keeps its buffers. */
interface Peer {
  /** The blocking read-back. */
  void read();

  void write(Path file) throws IOException;

  final class WithImageIo implements Peer {
    private final BufferedImage image;
    private final IntBuffer rows;

    WithImageIo(int width, int height) {
      ImageIO.setUseCache(false);
      image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
      rows = BufferUtils.createIntBuffer(width * height);
    }

    @Override
    public void read() {
      GL11.glReadPixels(
          0, 0, image.getWidth(), image.getHeight(), GL12.GL_BGRA, GL11.GL_UNSIGNED_BYTE, rows);
    }

    @Override
    public void write(Path file) throws IOException {
      int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
      int width = image.getWidth();
      for (int y = 0; y < image.getHeight(); y++) {
        rows.get((image.getHeight() - 1 - y) * width, pixels, y * width, width);
      }
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
        ImageIO.write(image, "png", out);
      }
    }
  }

  final class WithStb implements Peer {
    private final int width;
    private final int height;
    private final ByteBuffer rows;

    WithStb(int width, int height) {
      this.width = width;
      this.height = height;
      rows = BufferUtils.createByteBuffer(3 * width * height);
      STBImageWrite.stbi_flip_vertically_on_write(true);
    }

    @Override
    public void read() {
      GL11.glReadPixels(0, 0, width, height, GL11.GL_RGB, GL11.GL_UNSIGNED_BYTE, rows);
    }

    @Override
    public void write(Path file) {
      STBImageWrite.stbi_write_png(file.toString(), width, height, 3, rows, 3 * width);
    }
  }

  final class WithPixmapIo implements Peer {
    private final Pixmap pixmap;

    WithPixmapIo(int width, int height) {
      GdxNativesLoader.load();
      pixmap = new Pixmap(width, height, Pixmap.Format.RGBA8888);
    }

    @Override
    public void read() {
      GL11.glReadPixels(
          0,
          0,
          pixmap.getWidth(),
          pixmap.getHeight(),
          GL11.GL_RGBA,
          GL11.GL_UNSIGNED_BYTE,
          pixmap.getPixels());
    }

    @Override
    public void write(Path file) {
      PixmapIO.writePNG(new FileHandle(file.toFile()), pixmap, Deflater.BEST_SPEED, true);
    }
  }
}
