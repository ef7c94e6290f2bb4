package dev.catwalk.runtime.screenshot;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that needs {@code java.desktop}. It loads only for a game that draws with it. */
public final class Images {
  private Images() {}

  /** An opaque image that shares the array. */
  public static BufferedImage wrap(int[] pixels, int width, int height) {
    DirectColorModel colors = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);
    WritableRaster raster =
        Raster.createPackedRaster(
            new DataBufferInt(pixels, pixels.length),
            width,
            height,
            width,
            colors.getMasks(),
            null);
    return new BufferedImage(colors, raster, false, null);
  }

  /** Serves the shutter from an image that the game is about to draw on again. */
  static void capture(@Nullable Object value, String member, Shutter shutter) {
    long start = System.nanoTime();
    if (!(value instanceof Image image)) {
      String found = value == null ? "null" : "a " + value.getClass().getTypeName();
      shutter.refuse("image=" + member + " is " + found + ". Name a java.awt.Image instead.");
      return;
    }
    Exposure exposure = shutter.expose(image.getWidth(null), image.getHeight(null));
    if (exposure != null) {
      exposure.fill(start, pixels -> copy(image, pixels, exposure.width(), exposure.height()));
    }
  }

  private static void copy(Image image, int[] pixels, int width, int height) {
    if (image instanceof BufferedImage buffered
        && (buffered.getType() == BufferedImage.TYPE_INT_RGB
            || buffered.getType() == BufferedImage.TYPE_INT_ARGB)) {
      buffered.getRaster().getDataElements(0, 0, width, height, pixels);
      return;
    }
    Arrays.fill(pixels, 0);
    Graphics2D graphics = wrap(pixels, width, height).createGraphics();
    try {
      graphics.drawImage(image, 0, 0, width, height, null);
    } finally {
      graphics.dispose();
    }
  }
}
