package dev.catwalk.runtime.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogFollowingTest {
  private static final String LINE = "[2027.01.02-12.00.00:123][ 47]LogAI: é\n";

  @TempDir Path folder;

  @Test
  void aLineThatIsStillBeingWrittenWaits() throws IOException {
    assertThat(follow(LINE + LINE.strip(), -1)).isEqualTo(LINE + "Next: log tail -f from=40");
    assertThat(follow(LINE + LINE, 40)).isEqualTo(LINE + "Next: log tail -f from=80");
  }

  @Test
  void aFloodAndANewFileAreAnnounced() throws IOException {
    assertThat(follow(LINE.repeat(10_000), 0))
        .startsWith("(Skipped 137880 bytes")
        .hasLineCount(10_000 - 137_880 / 40 + 2);
    assertThat(follow(LINE, 4000)).contains("new file", LINE).endsWith("from=40");
  }

  @Test
  void aCategorysLinesAreFoundFarBackAndPastForeignText() throws IOException {
    String other = LINE.replace("LogAI", "LogUI");
    Path log =
        Files.writeString(
            folder.resolve("log"),
            LINE + other.repeat(20_000) + LINE + "x".repeat(600_000) + "\n" + other);

    assertThat(new LogTail(log, new Categories().named("LogAI")).last(5).lines())
        .containsExactly(LINE.strip(), LINE.strip());
    assertThat(new LogTail(log, new Categories().named("LogUI")).last(10_000).lines())
        .hasSize(10_000)
        .containsOnly(other.strip());
  }

  private String follow(String content, long from) throws IOException {
    return LogFollowing.read(Files.writeString(folder.resolve("log"), content), from, 5, null);
  }
}
