package dev.catwalk.runtime.member;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ComparisonTest {
  private static boolean holds(String condition, Object value) {
    return Comparison.parseAll(condition).stream().allMatch(term -> term.test(value));
  }

  @Test
  void numbersCompareByValueWhateverTheirType() {
    assertThat(holds("x>10 && x<=11", 11)).isTrue();
    assertThat(holds("x>10.5", 10L)).isFalse();
    assertThat(holds("x==0.1", 0.1f)).isTrue();
    assertThat(holds("x==9007199254740993", 9007199254740992L)).isFalse();
    assertThat(holds("x>=0", Double.NaN)).isFalse();
  }

  @Test
  void textEnumsBooleansAndNullCompareForEquality() {
    assertThat(holds("x=='a && b'", "a && b")).isTrue();
    assertThat(holds("x==SECONDS", TimeUnit.SECONDS)).isTrue();
    assertThat(holds("x!=null", new Object())).isTrue();
    assertThat(holds("x==null", "null")).isFalse();
    assertThat(holds("!x", false)).isTrue();
    assertThat(holds("x", null)).isFalse();
  }

  @Test
  void aValueThatCouldNotBeReadPassesNothing() {
    assertThat(holds("x!=1", Unread.THREW)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a>1 || b", "a>b", "a &&", "!a==1", "a==1+1"})
  void anythingElseIsRefused(String condition) {
    assertThatThrownBy(() -> Comparison.parseAll(condition))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
