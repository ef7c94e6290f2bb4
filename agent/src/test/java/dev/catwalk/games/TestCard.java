package dev.catwalk.games;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** What the drawing games show: four coloured corners, and the frame's number as a colour. */
public final class TestCard {
  public static final int WIDTH = 333;
  public static final int HEIGHT = 201;

  /** Counted from the top left. */
  public record Patch(int x, int y, int width, int height, int rgb) {
    /** OpenGL counts from the bottom. */
    public int bottom(int windowHeight) {
      return windowHeight - y - height;
    }

    public float channel(int shift) {
      return (rgb >> shift & 255) / 255f;
    }
  }

  private TestCard() {}

  /** Later patches cover earlier ones. */
  public static List<Patch> patches(int width, int height, int frame) {
    int left = width / 2;
    int top = height / 2;
    return List.of(
        new Patch(0, 0, left, top, 0xE02010),
        new Patch(left, 0, width - left, top, 0x20C040),
        new Patch(0, top, left, height - top, 0x1040F0),
        new Patch(left, top, width - left, height - top, 0xF0D080),
        new Patch(left - 8, top - 8, 16, 16, frame));
  }

  /** The lines of standard input, for a game to poll. The callback runs after each arrives. */
  public static Queue<String> commands(Runnable arrived) {
    Queue<String> lines = new ConcurrentLinkedQueue<>();
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    Thread reader =
        new Thread(
            () ->
                in.lines()
                    .forEach(
                        line -> {
                          lines.add(line);
                          arrived.run();
                        }));
    reader.setDaemon(true);
    reader.start();
    return lines;
  }
}
