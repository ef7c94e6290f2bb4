package dev.catwalk.agent.toolkit.awt;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.TypeInfo;
import dev.catwalk.runtime.probe.WeavePlan;
import dev.catwalk.runtime.screenshot.Area;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Notices a small image that Java 2D stretches over most of a large picture. */
final class Backdrops implements WeavePlan {
  /** What an overload of {@code drawImage} says of the size to draw at. */
  private enum Size {
    CORNERS,
    SIDES,
    TRANSFORM,
    NATURAL
  }

  private volatile @Nullable Watch watch;

  /** The painting of one picture, by one thread. */
  static final class Watch {
    private final Thread painter = Thread.currentThread();
    private final int[] pixels;
    private final double area;
    private boolean found;
    private int hashAfterLast;

    private Watch(int[] pixels, Area whole) {
      this.pixels = pixels;
      this.area = (double) whole.width() * whole.height();
    }

    boolean foundAny() {
      return found;
    }

    boolean foundNothingElse() {
      return found && Arrays.hashCode(pixels) == hashAfterLast;
    }
  }

  Watch watch(int[] pixels, Area whole, Runnable paint) {
    Watch started = new Watch(pixels, whole);
    watch = started;
    try {
      paint.run();
      return started;
    } finally {
      watch = null;
    }
  }

  @Override
  public boolean covers(TypeInfo type) {
    return type.name().equals("sun.java2d.SunGraphics2D");
  }

  @Override
  public boolean wants(String methodName) {
    return methodName.equals("drawImage");
  }

  @Override
  public Probe probeFor(TypeInfo type, MethodInfo method) {
    String shape = method.descriptor();
    if (shape.contains(";IIII")) {
      return new DrawImage(shape.contains(";IIIIIIII") ? Size.CORNERS : Size.SIDES);
    }
    return new DrawImage(shape.contains("AffineTransform") ? Size.TRANSFORM : Size.NATURAL);
  }

  private final class DrawImage implements Probe {
    private final Size size;

    DrawImage(Size size) {
      this.size = size;
    }

    @Override
    public boolean readsArguments() {
      return true;
    }

    @Override
    public boolean enter(Call call, @Nullable Object self) {
      Watch current = watch;
      if (current == null
          || current.painter != Thread.currentThread()
          || !(self instanceof Graphics2D graphics)
          || !(call.reference(0) instanceof Image image)) {
        return false;
      }
      double natural = (double) image.getWidth(null) * image.getHeight(null);
      double source = size == Size.CORNERS ? between(call, 5) : natural;
      double drawn =
          switch (size) {
            case CORNERS -> between(call, 1);
            case SIDES -> (double) call.bits(3) * call.bits(4);
            case TRANSFORM ->
                call.reference(1) instanceof AffineTransform transform
                    ? natural * transform.getDeterminant()
                    : natural;
            case NATURAL -> natural;
          };
      double covered = Math.abs(drawn * graphics.getTransform().getDeterminant());
      return covered > current.area / 2 && covered > Math.abs(source) + 1;
    }

    @Override
    public void exit(Call call, @Nullable Object self) {
      Watch current = requireNonNull(watch);
      current.found = true;
      current.hashAfterLast = Arrays.hashCode(current.pixels);
    }

    /** The area between two corners, whose four numbers start at that argument. */
    private static double between(Call call, int first) {
      return (double) (call.bits(first + 2) - call.bits(first))
          * (call.bits(first + 3) - call.bits(first + 1));
    }
  }
}
