package dev.catwalk.bench.shot;

import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Side;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import javax.imageio.ImageIO;
import javax.management.ObjectName;
import org.lwjgl.glfw.GLFW;

/** The workload: one side saves a frame several times, and every file's pixels are compared. */
public final class Shots {
  static final String STALL = "ms";
  static final String FIRST_STALL = "ms first";
  static final String READ = "ms read";
  static final String TO_FILE = "ms to file";
  static final String SIZE = "kB";
  static final String SOFTWARE = "software";

  private static final int SHOTS = 11;
  private static final long FRAME_MILLIS = 16;

  /** A side's name in the table, and its argument. */
  enum Way {
    Catwalk,
    ImageIO,
    stb,
    PixmapIO
  }

  /** In nanoseconds. */
  private record Shot(Path file, long stall, long read, long toFile) {}

  private Shots() {}

  static Side side(Lab lab, Way way, Scene scene, int height) {
    return new Side(
        way.name(),
        () ->
            (way == Way.Catwalk ? lab.jvm().withCatwalk() : lab.jvm())
                .run(Shots.class, way.name(), scene.name(), String.valueOf(height)));
  }

  public static void main(String[] arguments) throws Exception {
    Way way = Way.valueOf(arguments[0]);
    int height = Integer.parseInt(arguments[2]);
    Surface surface = new Surface(height * 16 / 9, height);
    int[] pixels = Scene.valueOf(arguments[1]).pixels(surface.width, height);
    surface.draw(pixels);
    List<Shot> shots = way == Way.Catwalk ? withCatwalk() : withPeer(way, surface);
    for (Shot shot : shots) {
      compare(shot.file, pixels, surface);
    }
    Readings.print(FIRST_STALL, shots.get(0).stall / 1e6);
    Readings.print(STALL, laterMillis(shots, Shot::stall));
    Readings.print(READ, laterMillis(shots, Shot::read));
    Readings.print(TO_FILE, laterMillis(shots, Shot::toFile));
    Readings.print(SIZE, Files.size(shots.get(0).file) / 1e3);
    Readings.print(SOFTWARE, surface.isSoftware() ? 1 : 0);
  }

  private static List<Shot> withPeer(Way way, Surface surface) throws IOException {
    List<Shot> shots = new ArrayList<>();
    long start = System.nanoTime();
    Peer peer =
        switch (way) {
          case ImageIO -> new Peer.WithImageIo(surface.width, surface.height);
          case stb -> new Peer.WithStb(surface.width, surface.height);
          default -> new Peer.WithPixmapIo(surface.width, surface.height);
        };
    for (int i = 0; i < SHOTS; i++) {
      Path file = Path.of("shot" + i + ".png");
      peer.read();
      long read = System.nanoTime();
      peer.write(file);
      long end = System.nanoTime();
      shots.add(new Shot(file, end - start, read - start, end - read));
      start = end;
    }
    return shots;
  }

  private static List<Shot> withCatwalk() throws Exception {
    ObjectName bean = new ObjectName("catwalk:type=Screenshots");
    while (!ManagementFactory.getPlatformMBeanServer().isRegistered(bean)) {
      frame();
    }
    for (int i = 0; i < 30; i++) {
      frame();
    }
    List<Shot> shots = new ArrayList<>();
    for (int i = 0; i < SHOTS; i++) {
      shots.add(shotThrough(bean));
    }
    return shots;
  }

  /** All the time in the hooked calls counts, until a frame after the file is complete. */
  private static Shot shotThrough(ObjectName bean) throws Exception {
    AtomicLong saved = new AtomicLong();
    FutureTask<Object> answer =
        new FutureTask<>(
            () -> {
              Object path =
                  ManagementFactory.getPlatformMBeanServer()
                      .invoke(bean, "takeScreenshot", null, null);
              saved.set(System.nanoTime());
              return path;
            });
    new Thread(answer).start();
    long stall = 0;
    long longest = 0;
    long captured = 0;
    for (boolean last = false; !last; ) {
      last = answer.isDone();
      Frame frame = frame();
      stall += frame.swapping + frame.polling;
      if (frame.swapping > longest) {
        longest = frame.swapping;
        captured = frame.start;
      }
    }
    return new Shot(Path.of(answer.get().toString()), stall, longest, saved.get() - captured);
  }

  private record Frame(long start, long swapping, long polling) {}

  private static Frame frame() throws InterruptedException {
    Thread.sleep(FRAME_MILLIS);
    long start = System.nanoTime();
    GLFW.glfwSwapBuffers(GLFW.WINDOW);
    long swapped = System.nanoTime();
    GLFW.glfwPollEvents();
    long polled = System.nanoTime();
    return new Frame(start, swapped - start, polled - swapped);
  }

  private static double laterMillis(List<Shot> shots, ToLongFunction<Shot> nanos) {
    return Readings.median(shots.stream().skip(1).mapToLong(nanos).asDoubleStream().toArray())
        / 1e6;
  }

  private static void compare(Path file, int[] expected, Surface surface) throws IOException {
    BufferedImage image = ImageIO.read(file.toFile());
    int[] actual = image.getRGB(0, 0, surface.width, surface.height, null, 0, surface.width);
    for (int i = 0; i < expected.length; i++) {
      if (actual[i] != (0xFF000000 | expected[i])) {
        throw new IllegalStateException(file + " differs from the frame at pixel " + i + ".");
      }
    }
  }
}
