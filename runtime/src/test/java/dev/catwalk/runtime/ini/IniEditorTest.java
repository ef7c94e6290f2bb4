package dev.catwalk.runtime.ini;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IniEditorTest {
  @TempDir Path folder;

  private Path save(byte[] before) throws IOException {
    Path file = Files.write(folder.resolve("Game.ini"), before);
    IniEditor editor = new IniEditor(file);
    editor.add("A", IniEntry.Operation.SET, "Mine", "2");
    editor.save(entry -> entry.key().equals("Mine"));
    return file;
  }

  private String edited(String before) throws IOException {
    return Files.readString(save(before.getBytes(UTF_8)));
  }

  @Test
  void onlyOwnedLinesChange() throws IOException {
    assertThat(
            edited("; hi\r\n[a]\r\nMine=1 \\\\\r\n  more ; why\r\nYours = 1\r\nbroken\r\n[B]\r\n"))
        .isEqualTo("; hi\r\n[a]\r\n; why\r\nYours = 1\r\nMine=2\r\nbroken\r\n[B]\r\n");
    assertThat(edited("[A]\n Mine = 2 ; same\n")).isEqualTo("[A]\n Mine = 2 ; same\n");
    assertThat(edited("")).isEqualTo("[A]\nMine=2\n");
    assertThat(folder.toFile().list()).containsExactly("Game.ini");
  }

  @Test
  void aContinuationMarkAtTheEndSwallowsNothing() throws IOException {
    assertThat(IniFile.parse(edited("[A]\nYours=1\\\\"), "").entries())
        .extracting(IniEntry::value)
        .containsExactly("1", "2");
  }

  @Test
  void aFileThatIsNotUtf8IsLeftAlone() {
    byte[] latin = {';', (byte) 0xe9, '\n'};
    assertThatThrownBy(() -> save(latin)).hasMessageContaining("not UTF-8");
    assertThat(folder.resolve("Game.ini")).hasBinaryContent(latin);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a ;b", "a\nb=c", "a\\\\", " a"})
  void aValueThatWouldReadBackChangedIsRefused(String value) {
    IniEditor editor = new IniEditor(folder.resolve("Game.ini"));
    assertThatThrownBy(() -> editor.add("A", IniEntry.Operation.SET, "Key", value))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
