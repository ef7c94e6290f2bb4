package dev.catwalk.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.runtime.text.Utf8Buffer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogFileTest {
  @TempDir Path folder;

  private void write(long maxBytes, String... lines) throws IOException {
    try (LogFile file = new LogFile(folder, ".log", maxBytes)) {
      file.open();
      for (String line : lines) {
        Utf8Buffer text = new Utf8Buffer();
        text.append((line + "\n").getBytes(UTF_8));
        file.write(text);
      }
    }
  }

  private List<String> backups() throws IOException {
    List<String> contents = new ArrayList<>();
    for (File file : folder.toFile().listFiles()) {
      if (file.isFile() && file.getName().matches("Game-backup-[\\d._-]+\\.log")) {
        contents.add(Files.readString(file.toPath()).strip());
      }
    }
    return contents;
  }

  @Test
  void theLastRunsLogBecomesABackupNamedByItsDate() throws IOException {
    write(100, "first");
    Files.setLastModifiedTime(
        folder.resolve("Game.log"), FileTime.from(Instant.parse("2020-03-04T05:06:07Z")));
    write(100, "second");
    assertThat(folder.resolve("Game-backup-2020.03.04-05.06.07.log")).hasContent("first");
    assertThat(folder.resolve("Game.log")).hasContent("second");
  }

  @Test
  void aFullFileIsSetAsideBetweenLines() throws IOException {
    write(4, "a", "b", "c", "d", "e");
    assertThat(backups()).containsExactlyInAnyOrder("a\nb", "c\nd");
    assertThat(folder.resolve("Game.log")).hasContent("e");
  }

  @Test
  void theNewestTenBackupsStayAndSoDoesAllThatIsNotOurs() throws IOException {
    List<Path> foreign = new ArrayList<>();
    for (String name :
        List.of(
            "notes.txt",
            "Game-backup-mine.log",
            "Game_2-backup-2001.01.01-00.00.00.log",
            "Game-backup-2001.01.01-00.00.00.log.gz",
            "Game-backup-2001.01.01-00.00.00.log/kept")) {
      Files.createDirectories(folder.resolve(name).getParent());
      foreign.add(Files.writeString(folder.resolve(name), "mine"));
    }
    write(1, IntStream.range(0, 31).mapToObj(String::valueOf).toArray(String[]::new));
    assertThat(backups())
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(20, 30).mapToObj(String::valueOf).toList());
    assertThat(foreign).allSatisfy(file -> assertThat(file).hasContent("mine"));
  }

  @Test
  void backupsOfOneInstantGoInTheOrderThatTheyCame() throws IOException {
    for (int run = 0; run <= 30; run++) {
      write(100, String.valueOf(run));
      Files.setLastModifiedTime(folder.resolve("Game.log"), FileTime.fromMillis(0));
    }
    assertThat(backups())
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(20, 30).mapToObj(String::valueOf).toList());
  }

  @Test
  void theBackupsOfACopiedFolderGoByTheDatesInTheirNames() throws IOException {
    for (int day = 10; day < 20; day++) {
      Path backup = folder.resolve("Game-backup-2020.01." + day + "-00.00.00.log");
      Files.writeString(backup, String.valueOf(day));
      Files.setLastModifiedTime(backup, FileTime.fromMillis(100_000 - day * 1000));
    }
    write(1, "20", "21");
    assertThat(backups())
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(11, 21).mapToObj(String::valueOf).toList());
  }
}
