package dev.catwalk.agent.object;

import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.tuning.Workshop;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldsIT {
  private static GameProcess game;

  @BeforeAll
  static void start() {
    game =
        GameProcess.of(Workshop.class)
            .agent("exec=track Tool,exec=track Point")
            .startAndAwait("ready");
  }

  @AfterAll
  static void stop() {
    game.close();
  }

  @Test
  void setChangesAnObjectItsClassOrAStaticAndNeverASharedValue() {
    assertThat(game.exec("set Tool_0 weight 12")).isEqualTo("Tool_0.weight: 10 -> 12");
    assertThat(game.exec("getall Tool doubled()"))
        .containsPattern("Tool_0 +24\nTool_1 +20\n2 objects");
    assertThat(game.exec("set Tool weight -7"))
        .isEqualTo("Tool_0.weight: 12 -> -7\nTool_1.weight: 10 -> -7");
    assertThat(game.exec("set Workshop gravity 1.5f")).isEqualTo("Workshop.gravity: 9.81 -> 1.5");
    assertThat(game.exec("set Tool_0 size (X=4)")).endsWith("(x=1.0,y=1.0) -> (x=4.0,y=1.0)");
    assertThat(step(game, "look")).isEqualTo("-7 -7 1.5 4.0 1.0");
    assertThat(game.exec("get Workshop HAMMER.size.x")).isEqualTo("Workshop.HAMMER.size.x = 4.0");
    assertThat(game.exec("obj dump Tool_0"))
        .contains("Workshop$Tool")
        .containsPattern("int weight +-7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "serial|0xFF|255",
        "sharp|yes|true",
        "mark|z|\"z\"",
        "label|two  words|\"two  words\"",
        "label|\"a\\\"b\\n\"|\"a\\\"b\\n\"",
        "grade|fine|FINE",
        "notches|(1, 2)|(1,2)",
        "partner|Tool_0|Tool_0",
        "partner|null|null"
      })
  void aValueIsConvertedToTheFieldsType(String field, String typed, String shown) {
    game.exec("set Tool_1 " + field + " " + typed);
    assertThat(game.exec("get Tool_1 " + field)).isEqualTo("Tool_1." + field + " = " + shown);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Workshop LIMIT|4|static and final",
        "Tool_1 teeth|6|a constant",
        "Tool_1 place.x|6|a record's field",
        "Tool_1 weight|1,5|not an int",
        "Tool_1 weight|99999999999|not an int",
        "Tool_1 grade|FIEN|Did you mean FINE?",
        "Tool_1 size|(Z=1)|member of Vector2",
        "Tool_1 partner|Point_0|is not a dev.catwalk.games.tuning.Workshop$Tool"
      })
  void aWriteThatCannotWorkIsRefusedAndChangesNothing(String field, String typed, String reason) {
    String before = game.exec("get " + field);
    assertThatThrownBy(() -> game.exec("set " + field + " " + typed)).hasMessageContaining(reason);
    assertThat(game.exec("get " + field)).isEqualTo(before);
  }

  @Test
  void aTypoSuggestsTheNearestName() {
    assertThatThrownBy(() -> game.exec("get Tool_0 wieght"))
        .hasMessageContaining("Did you mean weight?");
    assertThatThrownBy(() -> game.exec("get Workshp gravity"))
        .hasMessageContaining("Did you mean Workshop?");
    assertThatThrownBy(() -> game.exec("get Tool weight"))
        .hasMessageContaining("getall Tool weight");
  }

  @Test
  void withASyncRuleNoWriteLandsInsideTheMethodAndWithoutItOneDoes() {
    game.exec("sync Workshop#step");
    IntStream.range(1, 30).forEach(i -> game.exec("set Workshop left " + i));
    assertThat(game.exec("get Workshop left")).endsWith("29");
    assertThat(step(game, "wasTorn")).isEqualTo("false");
    game.exec("unsync all");
    IntStream.range(30, 60).forEach(i -> game.exec("set Workshop left " + i));
    assertThat(step(game, "wasTorn")).isEqualTo("true");
  }

  @Test
  void aSyncRuleThatGoesDuringACallHoldsUpNoWrite() {
    try (GameProcess busy =
        GameProcess.of(Workshop.class).agent("exec=sync Tool#doubled").startAndAwait("ready")) {
      for (int i = 0; i < 3; i++) {
        busy.exec("sync Workshop#step");
        busy.exec("set Workshop left 1");
        busy.exec("unsync Workshop#step");
        assertThat(busy.exec("set Workshop left 2")).endsWith("1 -> 2");
      }
    }
  }
}
