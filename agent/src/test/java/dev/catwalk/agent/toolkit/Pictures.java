package dev.catwalk.agent.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.catwalk.games.TestCard;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;

/** Compares screenshots with the test card. */
final class Pictures {
  private Pictures() {}

  static BufferedImage read(String file) {
    try {
      return ImageIO.read(new File(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  static int assertTestCard(String file) {
    return assertTestCard(file, TestCard.WIDTH, TestCard.HEIGHT);
  }

  /** Checks every pixel, and gives the frame's number. */
  static int assertTestCard(String file, int width, int height) {
    BufferedImage image = read(file);
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(width, height);
    int frame = image.getRGB(width / 2, height / 2) & 0xFFFFFF;
    int[] expected = new int[width * height];
    for (TestCard.Patch patch : TestCard.patches(width, height, frame)) {
      for (int y = patch.y(); y < patch.y() + patch.height(); y++) {
        int start = y * width + patch.x();
        Arrays.fill(expected, start, start + patch.width(), 0xFF000000 | patch.rgb());
      }
    }
    int[] actual = pixels(image);
    int wrong = Arrays.mismatch(actual, expected);
    if (wrong >= 0) {
      throw new AssertionError(
          "Pixel %d,%d is %08X, not %08X"
              .formatted(wrong % width, wrong / width, actual[wrong], expected[wrong]));
    }
    return frame;
  }

  /** For a scaled display, where the patches' edges fall between pixels. */
  static void assertCorners(String file, double scale) {
    BufferedImage image = read(file);
    assertThat(image.getWidth()).isCloseTo((int) (TestCard.WIDTH * scale), within(1));
    assertThat(image.getHeight()).isCloseTo((int) (TestCard.HEIGHT * scale), within(1));
    List<TestCard.Patch> patches = TestCard.patches(TestCard.WIDTH, TestCard.HEIGHT, 0);
    for (int corner = 0; corner < 4; corner++) {
      int x = corner % 2 * (image.getWidth() - 2);
      int y = corner / 2 * (image.getHeight() - 2);
      assertThat(image.getRGB(x, y)).isEqualTo(0xFF000000 | patches.get(corner).rgb());
    }
  }

  static void assertConsecutive(String files, int count) {
    List<Integer> frames = files.lines().map(Pictures::assertTestCard).toList();
    assertThat(frames).hasSize(count);
    for (int i = 1; i < count; i++) {
      assertThat(frames.get(i)).as("frames %s", frames).isEqualTo(frames.get(i - 1) + 1);
    }
  }
}
