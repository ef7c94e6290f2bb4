package dev.catwalk.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.text.Utf8Buffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class StalledDiskTest {
  private static final int LINES = 1_000_000;

  @Test
  @Timeout(60)
  void aStalledDiskCostsLinesAndNotTheGameAndTheLogSaysHowMany() {
    Disk disk = new Disk();
    Health health = new Health();
    Log log = new Log(disk, new Frames(), new Cells(), new Workers(health), health);
    try (log) {
      for (int i = 0; i < LINES; i++) {
        log.write(log.own(), Verbosity.LOG, "x", List.of());
      }
      long dropped = log.linesDropped();
      assertThat(dropped).isBetween(1L, LINES - 1L);

      disk.recovered.countDown();
      await().atMost(Duration.ofSeconds(30)).until(() -> log.linesWritten() == LINES - dropped + 1);
      log.say(Verbosity.LOG, "again");
      await().until(() -> disk.text.toString(UTF_8).endsWith("again\n"));
      List<String> lines = disk.text.toString(UTF_8).lines().toList();
      assertThat(lines.stream().filter(line -> line.endsWith(": x")).count())
          .isEqualTo(LINES - dropped);
      assertThat(lines)
          .filteredOn(line -> line.contains("dropped"))
          .singleElement()
          .asString()
          .contains("Warning: " + Plural.of(dropped, "line") + " dropped");
    }
  }

  private static final class Disk implements LogOutput {
    final CountDownLatch recovered = new CountDownLatch(1);
    final ByteArrayOutputStream text = new ByteArrayOutputStream();

    @Override
    public void open() {}

    @Override
    public void write(Utf8Buffer lines) throws IOException {
      try {
        recovered.await();
      } catch (InterruptedException e) {
        throw new IOException(e);
      }
      lines.writeTo(text);
    }

    @Override
    public void close() {}
  }
}
