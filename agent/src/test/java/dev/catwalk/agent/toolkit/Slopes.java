package dev.catwalk.agent.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.Slope;
import java.awt.image.BufferedImage;
import java.util.List;

/** Compares high-resolution shots with the slope. */
final class Slopes {
  private Slopes() {}

  /** A 4x shot and a region of it are sharp, and what cannot be rendered is refused. */
  static void assertEnlarges(GameProcess game) {
    String file = game.exec("HighResShot 4");
    assertThat(file).endsWith("HighresScreenshot00000.png");
    assertWhole(file, 1280, 800);
    assertThatThrownBy(
            () -> assertPart(stretched(game.exec("shot")), 1280, 800, List.of(0, 0, 1280, 800)))
        .hasMessageStartingWith("Pixel ");

    String region = game.exec("HighResShot 1280x800 700 400 301 200 part");
    assertThat(region).endsWith("part.png");
    assertPart(Pictures.read(region), 1280, 800, List.of(700, 400, 301, 200));
    assertRefused(game, "4 1200 0 81 10", "inside the 1280x800 picture");
    assertRefused(game, "100", "16,384");
    assertRefused(game, "16000x10000", "MB that screenshots may use");
  }

  static void assertRefused(GameProcess game, String arguments, String why) {
    assertThatThrownBy(() -> game.exec("HighResShot " + arguments)).hasMessageContaining(why);
  }

  static void assertWhole(String file, int width, int height) {
    assertPart(Pictures.read(file), width, height, List.of(0, 0, width, height));
  }

  private static BufferedImage stretched(String file) {
    BufferedImage large = new BufferedImage(1280, 800, BufferedImage.TYPE_INT_RGB);
    large.getGraphics().drawImage(Pictures.read(file), 0, 0, 1280, 800, null);
    return large;
  }

  /** The edge is right to a pixel, where that of a window scaled up 4x would be off by three. */
  private static void assertPart(BufferedImage image, int width, int height, List<Integer> part) {
    assertThat(List.of(image.getWidth(), image.getHeight())).isEqualTo(part.subList(2, 4));
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        double depth = Slope.depth(part.get(0) + x, part.get(1) + y, width, height);
        int actual = image.getRGB(x, y) & 0xFFFFFF;
        if (Math.abs(depth) > 1 && actual != (depth > 0 ? Slope.BELOW : Slope.ABOVE)) {
          throw new AssertionError("Pixel %d,%d is %06X".formatted(x, y, actual));
        }
      }
    }
  }
}
