package dev.catwalk.runtime.screenshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Home;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.frame.Frames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScreenshotsTest {
  /** Draws nothing by itself, and notes each thread whose request waits. */
  private record StillCamera(Set<Thread> asking) implements Camera {
    @Override
    public String name() {
      return "a test";
    }

    @Override
    public Rank rank() {
      return Rank.OPENGL;
    }

    @Override
    public boolean hasPicture() {
      return true;
    }

    @Override
    public void requestFrame() {
      asking.add(Thread.currentThread());
    }
  }

  @Test
  void oneFrameGivesEachWaitingRequestAFileAndOneMoreIsRefused(@TempDir Path home)
      throws Exception {
    Health health = new Health();
    ExecutorService callers = Executors.newCachedThreadPool();
    try (Workers workers = new Workers(health);
        Screenshots screenshots = new Screenshots(new Home(home), workers, health, new Frames())) {
      StillCamera camera = new StillCamera(ConcurrentHashMap.newKeySet());
      Shutter shutter = screenshots.add(camera);
      List<Future<List<Path>>> answers = new ArrayList<>();
      for (int i = 0; i < Screenshots.MAX_REQUESTS; i++) {
        answers.add(callers.submit(() -> screenshots.take("same", 1)));
      }
      await().until(() -> camera.asking.size() == Screenshots.MAX_REQUESTS);

      assertThatThrownBy(() -> screenshots.take(null, 1)).hasMessage(Screenshots.TOO_MANY);
      shutter.expose(2, 1).fill(System.nanoTime(), pixels -> Arrays.fill(pixels, 0x123456));

      Set<Path> files = new HashSet<>();
      for (Future<List<Path>> answer : answers) {
        Path file = answer.get().get(0);
        assertThat(ImageIO.read(file.toFile()).getRGB(1, 0)).isEqualTo(0xFF123456);
        files.add(file);
      }
      assertThat(files).hasSize(Screenshots.MAX_REQUESTS);
      assertThat(shutter.isPressed()).isFalse();
    } finally {
      callers.shutdownNow();
    }
  }
}
