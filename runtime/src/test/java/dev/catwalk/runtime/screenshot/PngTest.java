package dev.catwalk.runtime.screenshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PngTest {
  @ParameterizedTest
  @CsvSource({"1, 1", "333, 201", "2, 50", "255, 40", "1, 300000", "16384, 19", "700, 900"})
  void noiseAndGradientsComeBackExactlyWithARightChecksum(int width, int height)
      throws IOException {
    Random random = new Random(1);
    int[] pixels = new int[width * height];
    Arrays.setAll(pixels, i -> i < pixels.length / 3 ? random.nextInt() : i * 0x010307);
    ByteArrayOutputStream file = new ByteArrayOutputStream();

    new Png(pixels, width, height, new Crew(task -> new Thread(task).start(), 2)).writeTo(file);

    BufferedImage image = ImageIO.read(new ByteArrayInputStream(file.toByteArray()));
    int[] opaque = Arrays.stream(pixels).map(pixel -> pixel | 0xFF000000).toArray();
    assertThat(Arrays.mismatch(image.getRGB(0, 0, width, height, null, 0, width), opaque))
        .isEqualTo(-1);
    assertThat(inflate(file.toByteArray()).length).isEqualTo((1 + 3 * width) * height);
  }

  /** ImageIO stops reading before the checksum. */
  private static byte[] inflate(byte[] png) throws IOException {
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    ByteBuffer chunks = ByteBuffer.wrap(png);
    for (int at = 8; at < png.length; at += 12 + chunks.getInt(at)) {
      if (new String(png, at + 4, 4, UTF_8).equals("IDAT")) {
        stream.write(png, at + 8, chunks.getInt(at));
      }
    }
    return new InflaterInputStream(new ByteArrayInputStream(stream.toByteArray())).readAllBytes();
  }
}
