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
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import javax.imageio.ImageIO;
import javax.management.ObjectName;

/** The workload: one side saves a frame several times, and every file's pixels are compared. */
public final class Shots {
  static final String STALL = "ms";
  static final String FIRST_STALL = "ms first";
  static final String READ = "ms read";
  static final String TO_FILE = "ms to file";
  static final String SIZE = "kB";
  static final String SOFTWARE = "software";

  private static final int SHOTS = 11;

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

  /** Where the frames are drawn. */
  enum Screen {
    WINDOW_1080P,
    WINDOWLESS_4K
  }

  static Side side(Lab lab, Way way, Scene scene, Screen screen) {
    return new Side(
        way.name(),
        () ->
            (way == Way.Catwalk ? lab.jvm().withCatwalk() : lab.jvm())
                .run(Shots.class, way.name(), scene.name(), screen.name()));
  }

  public static void main(String[] arguments) throws Exception {
    Way way = Way.valueOf(arguments[0]);
    boolean inWindow = Screen.valueOf(arguments[2]) == Screen.WINDOW_1080P;
    int height = inWindow ? 1080 : 2160;
    int width = height * 16 / 9;
    int[] pixels = Scene.valueOf(arguments[1]).pixels(width, height);
    Arrays.setAll(pixels, i -> pixels[i] | 0xFF000000);
    // The MBeans are there by the time that the loop has warmed up.
    ManagementFactory.getPlatformMBeanServer();
    Loop loop =
        new Loop(
            inWindow ? Surface.window(width, height) : Surface.windowless(width, height),
            pixels,
            width);

    List<Shot> shots = way == Way.Catwalk ? withCatwalk(loop) : withPeer(way, width, height);
    for (Shot shot : shots) {
      BufferedImage image = ImageIO.read(shot.file.toFile());
      if (!Arrays.equals(image.getRGB(0, 0, width, height, null, 0, width), pixels)) {
        throw new IllegalStateException(shot.file + " differs from the frame.");
      }
    }
    Readings.print(FIRST_STALL, shots.get(0).stall / 1e6);
    Readings.print(STALL, laterMillis(shots, Shot::stall));
    Readings.print(READ, laterMillis(shots, Shot::read));
    Readings.print(TO_FILE, laterMillis(shots, Shot::toFile));
    Readings.print(SIZE, Files.size(shots.get(0).file) / 1e3);
    Readings.print(SOFTWARE, Loop.isSoftware() ? 1 : 0);
  }

  private static List<Shot> withPeer(Way way, int width, int height) throws IOException {
    List<Shot> shots = new ArrayList<>();
    long start = System.nanoTime();
    Peer peer =
        switch (way) {
          case ImageIO -> new Peer.WithImageIo(width, height);
          case stb -> new Peer.WithStb(width, height);
          default -> new Peer.WithPixmapIo(width, height);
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

  private static List<Shot> withCatwalk(Loop loop) throws Exception {
    ObjectName bean = new ObjectName("catwalk:type=Screenshots");
    while (!ManagementFactory.getPlatformMBeanServer().isRegistered(bean)) {
      loop.frame();
    }
    List<Shot> shots = new ArrayList<>();
    for (int i = 0; i < SHOTS; i++) {
      shots.add(shotThrough(bean, loop));
    }
    return shots;
  }

  /**
   * All that the hooked calls take beyond the usual counts, until a frame after the file is
   * complete, and no less than the longest swap.
   */
  private static Shot shotThrough(ObjectName bean, Loop loop) throws Exception {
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
    List<Loop.Frame> frames = new ArrayList<>();
    for (boolean last = false; !last; ) {
      last = answer.isDone();
      Loop.Frame frame = loop.frame();
      stall += frame.swapping() + frame.polling();
      frames.add(frame);
    }
    long longest = frames.stream().mapToLong(Loop.Frame::swapping).max().orElseThrow();
    // A later swap may be longer than the one that read the frame.
    long captured =
        frames.stream()
            .filter(frame -> frame.swapping() >= longest / 8)
            .findFirst()
            .orElseThrow()
            .swappedAt();
    return new Shot(
        Path.of(answer.get().toString()),
        Math.max(stall, longest),
        longest,
        saved.get() - captured);
  }

  private static double laterMillis(List<Shot> shots, ToLongFunction<Shot> nanos) {
    return Readings.median(shots.stream().skip(1).mapToLong(nanos).asDoubleStream().toArray())
        / 1e6;
  }
}
