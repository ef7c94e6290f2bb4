package dev.catwalk.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Layouts;
import java.awt.Color;
import java.lang.reflect.Type;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConverterTest {
  private final Layouts layouts = new Layouts(new Cells(), null);
  private final Converter converter = new Converter(layouts, type -> {});

  record Box(Corner low, Corner high, List<String> tags) {}

  static class Corner {
    float x;
    float w = 1;
  }

  static class Sample {
    int number;
    byte small;
    double real;
    Boolean truth;
    String text;
    TimeUnit unit;
    int[][] grid;
    Set<TimeUnit> units;
    EnumSet<TimeUnit> enumSet;
    Map<String, List<Float>> table;
    Box box;
    Color color = Color.WHITE;
    Runnable code;
  }

  private String roundTrip(String field, String text) {
    FieldSlot slot = layouts.find(Sample.class, field);
    Type type = Types.of(slot);
    Object value = converter.convert(Converter.parse(text, type), type, slot.read(new Sample()));
    return ValuePrinter.exact(layouts).print(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "number|+5|5",
        "number|5.000000|5",
        "number|0xFFFFFFFF|-1",
        "real|1.5f|1.5",
        "truth|Off|false",
        "text|(a, b)|\"(a, b)\"",
        "text|\"null\"|\"null\"",
        "unit|days|DAYS",
        "grid|((1,2),(),(3,))|((1,2),(),(3))",
        "units|(DAYS,HOURS,DAYS)|(DAYS,HOURS)",
        "enumSet|(DAYS,HOURS)|(HOURS,DAYS)",
        "table|(a=(1), (\"b c\",(2,3)))|((\"a\",(1.0)),(\"b c\",(2.0,3.0)))",
        "box|(Low=(X=2),Tags=(a))|(low=(x=2.0,w=1.0),high=null,tags=(\"a\"))",
        "color|(G=0)|(r=255,g=0,b=255,a=255)"
      })
  void aValueConvertsAndItsPrintedFormReadsBackTheSame(String field, String typed, String printed) {
    assertThat(roundTrip(field, typed)).isEqualTo(printed);
    assertThat(roundTrip(field, printed)).isEqualTo(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "number|1,5|not an int",
        "number|null|not an int",
        "small|128|not a byte",
        "real|fast|not a double",
        "real|1e999|not a double",
        "grid|((1,2)|Expected ',' or ')'",
        "box|(Lwo=())|Did you mean low?",
        "box|(Low=(X=a))|low: x: 'a' is not a float",
        "color|(R=300)|Red",
        "code|()|cannot be made from text"
      })
  void aValueThatDoesNotFitIsRefusedWithTheTypeItNeeds(String field, String typed, String message) {
    assertThatThrownBy(() -> roundTrip(field, typed))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void deepNestingIsRefused() {
    assertThatThrownBy(() -> Literal.parse("(".repeat(1_000_000)))
        .hasMessageContaining("at most 64");
  }
}
