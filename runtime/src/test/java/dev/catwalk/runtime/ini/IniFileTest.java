package dev.catwalk.runtime.ini;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IniFileTest {
  private static List<String> values(String body) {
    IniFile file = IniFile.parse("[S]\n" + body, "f");
    assertThat(file.problems()).isEmpty();
    return IniLists.resolve(file.entries()).stream().map(IniEntry::value).toList();
  }

  @Test
  void signsAddRemoveAndClear() {
    assertThat(values("K=x\n!K=\n+K=a\n+K=a\n.K=a\n+K=b\n+K=c\n-K=b"))
        .containsExactly("a", "a", "c");
  }

  @Test
  void commentsEndAValueOnlyOutsideQuotesAndAfterASpace() {
    assertThat(values("; a\n# b\n K = http://a;b ; c\nK=\"a ; b\" ; c"))
        .containsExactly("http://a;b", "\"a ; b\"");
  }

  @Test
  void oneBackslashContinuesALineOnlyInsideParentheses() {
    assertThat(values("K=a\\\\\n  b\nK=C:\\dir\\\nK=(X=1,\\\n Y=2)"))
        .containsExactly("ab", "C:\\dir\\", "(X=1,Y=2)");
  }

  @Test
  void aBadLineIsNamedAndTheRestIsRead() {
    IniFile file = IniFile.parse("A=1\n[S]\nnothing\n[Broken\nB=2\n[T]\nC[2]=3", "f");
    assertThat(file.problems().stream().map(text -> text.substring(0, 4)))
        .containsExactly("f:1:", "f:3:", "f:4:");
    assertThat(file.entries())
        .containsExactly(new IniEntry("T", IniEntry.Operation.SET, "C", 2, "3", "f", 7));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkAndWindowsLineEndsChangeNothing(String charset, @TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(folder.resolve("a.ini"), "\ufeff[S]\r\nK=é", Charset.forName(charset));
    assertThat(IniFile.read(file)).isEqualTo(IniFile.parse("[S]\nK=é\n", file.toString()));
  }
}
