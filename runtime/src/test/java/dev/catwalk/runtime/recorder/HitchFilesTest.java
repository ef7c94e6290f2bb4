package dev.catwalk.runtime.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HitchFilesTest {
  private static final Timeline EMPTY =
      new Timeline(0, 1, List.of(), List.of(), List.of(), events -> {});

  @Test
  void onlyOurOwnOldestHitchesAreDeleted(@TempDir Path folder) throws IOException {
    Path timeline = EMPTY.save(folder, "Timeline");
    Path oldest = Files.copy(timeline, folder.resolve("Hitch-2001.01.01-00.00.01.json"));
    Path renamed = Files.copy(timeline, folder.resolve("Hitch-boss.json"));
    Path foreign = Files.writeString(folder.resolve("Hitch-2001.01.01-00.00.00.json"), "{}");
    HitchFiles files = new HitchFiles(folder);
    assertThat(files.isDue()).isTrue();

    for (int i = 0; i < 25; i++) {
      assertThat(files.save(EMPTY)).exists();
    }

    assertThat(files.isDue()).isFalse();
    assertThat(oldest).doesNotExist();
    assertThat(List.of(timeline, renamed, foreign)).allMatch(Files::exists);
    assertThat(folder.toFile().list()).hasSize(20 + 3);
  }
}
