package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.text.Escapes;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a high-resolution shot asks for: a size, or else a factor of the window's size.
 *
 * @param region the part of the large picture to keep, or null for all of it
 */
public record Enlargement(int width, int height, double factor, @Nullable Area region) {
  static final int MAX_SIDE = 16_384;

  public static Enlargement ofSize(int width, int height) {
    checkSize(width, height);
    return new Enlargement(width, height, 0, null);
  }

  /** Reads {@code WxH} or a factor. */
  static Enlargement parse(String size, @Nullable Area region) {
    Matcher sides = Pattern.compile("(?i)(\\d+)x(\\d+)").matcher(size);
    if (sides.matches()) {
      double width = Double.parseDouble(sides.group(1));
      double height = Double.parseDouble(sides.group(2));
      checkSize(width, height);
      return new Enlargement((int) width, (int) height, 0, region);
    }
    if (size.matches("\\d*\\.?\\d+") && Double.parseDouble(size) > 0) {
      return new Enlargement(0, 0, Double.parseDouble(size), region);
    }
    throw new IllegalArgumentException(
        "'"
            + Escapes.oneLine(size)
            + "' is neither a size such as 3840x2160 nor a factor such as 4.");
  }

  /** The whole large picture of a window. */
  Area whole(int windowWidth, int windowHeight) {
    double wide = factor == 0 ? width : Math.rint(windowWidth * factor);
    double high = factor == 0 ? height : Math.rint(windowHeight * factor);
    checkSize(wide, high);
    return new Area(0, 0, (int) wide, (int) high);
  }

  Area partOf(Area whole) {
    Area part = region == null ? whole : region;
    if (part.x() + part.width() > whole.width() || part.y() + part.height() > whole.height()) {
      throw new IllegalArgumentException(
          "The region must lie inside the " + whole.width() + "x" + whole.height() + " picture.");
    }
    return part;
  }

  private static void checkSize(double width, double height) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "Cannot render %.0fx%.0f. Ask for 1 to %,d pixels a side.",
              width,
              height,
              MAX_SIDE));
    }
  }
}
