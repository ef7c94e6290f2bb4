package dev.catwalk.games.source;

import dev.catwalk.api.Catwalk;
import dev.catwalk.api.Pixels;
import dev.catwalk.games.TestCard;
import dev.catwalk.games.script.Script;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Has no window, and gives its frames and the test card's pixels to the API. */
public final class PixelGame {
  private static final BlockingQueue<String> HEARD = new LinkedBlockingQueue<>();
  private static final AtomicInteger ASKED = new AtomicInteger();
  private static int frame;

  public static void main(String[] arguments) throws Exception {
    Catwalk.supplyPixels(PixelGame::draw);
    Catwalk.addScreenshotListener(
        pixels -> {
          throw new AssertionError("a broken listener");
        });
    Catwalk.addScreenshotListener(
        pixels ->
            HEARD.add(
                "%dx%d %X on %s"
                    .formatted(
                        pixels.width(),
                        pixels.height(),
                        pixels.rgb()[0],
                        Thread.currentThread().getName())));
    Thread loop = new Thread(PixelGame::loop);
    loop.setDaemon(true);
    loop.start();
    Script.run(PixelGame.class);
  }

  static Object shoot() {
    return Catwalk.requestScreenshot("boss")
        .handle((file, why) -> file == null ? why : file)
        .join();
  }

  static Object heard() throws InterruptedException {
    return HEARD.take();
  }

  static Object asked() {
    return ASKED.get();
  }

  static void addStuckListener() {
    Catwalk.addScreenshotListener(
        pixels -> {
          try {
            new CountDownLatch(1).await();
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
        });
  }

  static void supplyTooFew() {
    Catwalk.supplyPixels(() -> new Pixels(4, 4, new int[3]));
  }

  private static void loop() {
    while (true) {
      frame++;
      Catwalk.endFrame();
      LockSupport.parkNanos(10_000_000);
    }
  }

  private static Pixels draw() {
    ASKED.incrementAndGet();
    int[] rgb = new int[TestCard.WIDTH * TestCard.HEIGHT];
    for (TestCard.Patch patch : TestCard.patches(TestCard.WIDTH, TestCard.HEIGHT, frame)) {
      for (int y = patch.y(); y < patch.y() + patch.height(); y++) {
        int start = y * TestCard.WIDTH + patch.x();
        Arrays.fill(rgb, start, start + patch.width(), patch.rgb());
      }
    }
    return new Pixels(TestCard.WIDTH, TestCard.HEIGHT, rgb);
  }
}
