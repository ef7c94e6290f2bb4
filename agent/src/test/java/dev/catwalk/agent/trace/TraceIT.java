package dev.catwalk.agent.trace;

import static dev.catwalk.agent.support.Scripted.logOf;
import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.games.arena.Arena;
import dev.catwalk.games.tuning.Workshop;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@MethodSource(Jdks.ALL)
class TraceIT {
  private static GameProcess game;

  @Parameter Jdks.Jdk jdk;

  @BeforeParameterizedClassInvocation
  static void start(Jdks.Jdk jdk) {
    game = GameProcess.of(Arena.class).jdk(jdk).agent("exec=track Fighter").startAndAwait("ready");
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    game.close();
  }

  @AfterEach
  void undo() {
    game.exec("untrace all");
    game.exec("log reset");
    assertThat(game.exec("status")).contains("Health:   ok");
  }

  @Test
  void anOverrideAndItsSuperCallNest() {
    game.exec("trace Fighter#damage");
    assertThat(logOf(game, "fight"))
        .startsWith(
            "LogTrace: > Slime_0 Slime.damage(amount=4, from=Knight_0)",
            "LogTrace:   > Slime_0 Fighter.damage(dmg=2, from=Knight_0)",
            "LogTrace:   < Slime_0 Fighter.damage = false (T)",
            "LogTrace: < Slime_0 Slime.damage = false (T)")
        .hasSize(14);
  }

  @Test
  void aRuleThatGoesDuringACallLeavesNoIndentation() {
    try (GameProcess busy =
        GameProcess.of(Workshop.class).jdk(jdk).agent().startAndAwait("ready")) {
      for (int i = 0; i < 3; i++) {
        busy.exec("trace Workshop#step");
        busy.exec("set Workshop left 1");
        busy.exec("untrace all");
      }
      assertThat(busy.exec("log tail 1000 LogTrace").lines())
          .hasSizeGreaterThan(5)
          .allMatch(line -> line.matches(".*LogTrace: [<>] Workshop.*"));
    }
  }

  @Test
  void aClosedCategoryIsSilentUntilItIsRaised() {
    assertThat(game.exec("trace Fighter#countDown category=LogAI verbosity=Verbose"))
        .contains("Wove 1 method", "log LogAI Verbose");
    assertThat(logOf(game, "recurse")).isEmpty();
    game.exec("LOG logai verbose");
    assertThat(logOf(game, "recurse"))
        .hasSize(6)
        .contains("LogAI: Verbose:     > Knight_0 Fighter.countDown(n=0)")
        .endsWith("LogAI: Verbose: < Knight_0 Fighter.countDown = 2 (T)");
  }

  @Test
  void aRuleAboveItsCeilingIsNotWoven() {
    String plain = step(game, "codeOffset");
    assertThat(game.exec("trace Arena#codeOffset category=LogLow verbosity=Verbose ceiling=Log"))
        .startsWith("Not woven");
    assertThat(game.exec("log LogLow All")).isEqualTo("LogLow: Log (its ceiling)");
    assertThat(step(game, "codeOffset")).isEqualTo(plain);
    game.exec("trace Arena#codeOffset category=LogLow verbosity=Verbose");
    assertThat(step(game, "codeOffset")).isNotEqualTo(plain);
    game.exec("untrace Arena#codeOffset");
    assertThat(step(game, "codeOffset")).isEqualTo(plain);
  }

  @Test
  void argumentsShowAsTheyWereAtTheCallAndNoToStringRuns() {
    game.exec("trace Fighter#move");
    assertThat(logOf(game, "move"))
        .containsExactly(
            "LogTrace: > Knight_0 Fighter.move(by=Vector2{x=1.0, y=2.0, timesPrinted=0}, path=[7, 8])",
            "LogTrace: < Knight_0 Fighter.move (T)",
            "LogTrace: > Knight_0 Fighter.move(steps=1099511627776, speed=0.1, side=L, element=ICE)",
            "LogTrace: < Knight_0 Fighter.move (T)");
    assertThat(step(game, "move")).isEqualTo("0");
  }

  @Test
  void textFromTheGameForgesNoLine() {
    game.exec("trace Audible#shout format=\"said {0}\"");
    assertThat(logOf(game, "shout"))
        .containsExactly(
            "LogTrace: said a\\n[2027.01.02-12.00.00:123][  0]LogFake: \\u001b[31m{} é");
  }

  @Test
  void theGameSeesItsOwnException() {
    game.exec("trace Fighter#stumble");
    assertThat(logOf(game, "stumble"))
        .endsWith(
            "LogTrace: < Knight_0 Fighter.stumble threw java.lang.IllegalStateException: stone (T)");
    assertThat(step(game, "stumble")).isEqualTo("true");
  }

  @Test
  void chainedAndThrowingConstructorsStayBalanced() {
    game.exec("trace Fighter#new");
    assertThat(logOf(game, "construct").stream().map(line -> line.replaceAll("_\\d+", "")))
        .containsExactly(
            "LogTrace: > Knight Fighter.new(hp=20)",
            "LogTrace: < Knight Fighter.new (T)",
            "LogTrace: > Knight Fighter.new()",
            "LogTrace: < Knight Fighter.new (T)",
            "LogTrace: > Knight Knight.new()",
            "LogTrace: < Knight Knight.new (T)",
            "LogTrace: > Dud Fighter.new(hp=1)",
            "LogTrace: < Dud Fighter.new (T)",
            "LogTrace: > Dud Dud.new(fails=true)",
            "LogTrace: < Dud Dud.new threw java.lang.IllegalStateException: dud (T)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "if=n!=1000000"})
  void tracingGoesOnAfterAStackOverflow(String options) {
    game.exec("trace Fighter#countDown " + options);
    assertThat(step(game, "overflow")).isEqualTo("true");
    assertThat(logOf(game, "recurse"))
        .hasSize(6)
        .startsWith("LogTrace: > Knight_0 Fighter.countDown(n=2)");
  }

  @Test
  void oneCommandFindsOneMonstersLargeHits() {
    game.exec("trace Fighter#damage this=Slime_0 if=\"dmg>10\" watch=hp");
    assertThat(logOf(game, "fight"))
        .containsExactly(
            "LogTrace: > Slime_0 Slime.damage(amount=16, from=Knight_0)",
            "LogTrace:   > Slime_0 Fighter.damage(dmg=8, from=Knight_0)",
            "LogTrace:   < Slime_0 Fighter.damage = false (T) hp 18 -> 10",
            "LogTrace: < Slime_0 Slime.damage = false (T) hp 18 -> 10");
  }

  @Test
  void aConditionOnTheResultCoversTheSuperCall() {
    game.exec("trace Fighter#damage if=\"return && from.hp==20\"");
    assertThat(logOf(game, "fight"))
        .containsExactly(
            "LogTrace: > Slime_1 Slime.damage(amount=50, from=Knight_0)",
            "LogTrace:   > Slime_1 Fighter.damage(dmg=25, from=Knight_0)",
            "LogTrace:   < Slime_1 Fighter.damage = true (T)",
            "LogTrace: < Slime_1 Slime.damage = true (T)");
  }

  @Test
  void aFormatGivesOneLineWithArgumentsFromTheEntry() {
    game.exec(
        "trace Knight#damage format=\"{this} took {0} from {from}, has {this.hp}: {return}\"");
    assertThat(logOf(game, "fight"))
        .containsExactly("LogTrace: Knight_0 took 12 from Slime_0, has 8: false");
    game.exec("trace Fighter#move if=by!=null format=\"{{{by.x}}} {this.position.y}\"");
    assertThat(logOf(game, "move")).containsExactly("LogTrace: {1.0} 2.0");
  }

  @Test
  void slowerKeepsOnlySlowCallsAndStackShowsTheirCallers() {
    game.exec("trace Fighter#rest slower=600 stack");
    List<String> lines = logOf(game, "rest");
    assertThat(lines.stream().filter(line -> !line.contains("    at ")))
        .containsExactly(
            "LogTrace: > Knight_0 Fighter.rest(millis=700)",
            "LogTrace: < Knight_0 Fighter.rest (T)");
    assertThat(lines.get(1)).contains("at dev.catwalk.games.arena.Arena$Fighter.rest(");
    assertThat(lines.get(2)).contains("at dev.catwalk.games.arena.Arena.rest(Arena.java:");
  }

  @Test
  void aClassLoadedLaterIsTracedInTheMethodThatItInherits() {
    assertThat(game.exec("trace Latecomer#countDown")).startsWith("Matched nothing yet");
    assertThat(logOf(game, "late"))
        .containsExactly(
            "LogTrace: > Latecomer_0 Fighter.countDown(n=0)",
            "LogTrace: < Latecomer_0 Fighter.countDown = 0 (T)");
  }

  @Test
  void aStaticMethodHasNoObject() {
    game.exec("trace dev.catwalk.games.*#recur?e");
    assertThat(logOf(game, "recurse"))
        .containsExactly("LogTrace: > Arena.recurse()", "LogTrace: < Arena.recurse = 2 (T)");
  }

  @Test
  void breakLogsTheStack() {
    game.exec("trace Arena#recurse format=here");
    game.exec("log LogTrace break");
    assertThat(logOf(game, "recurse").get(1)).contains("at dev.catwalk.games.arena.Arena.recurse(");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "trace Fighter|not a CLASS#METHOD",
        "trace Fighter#damge|Did you mean damage?",
        "trace Fighter#damage categroy=X|Did you mean category?",
        "trace Fighter#damage verbosity=Verbos|Did you mean Verbose?",
        "trace Fighter#damage verbosity=Fatal|cannot be Fatal",
        "trace Fighter#damage if=dmg>|not a comparison",
        "trace Fighter#damage if=dgm>1|The arguments are: dmg, from, amount",
        "trace Fighter#damage if=dmg==big|is of type int",
        "trace Fighter#damage if=from.hq>1|Did you mean hp?",
        "trace Fighter#damage format={this|stray '{'",
        "trace Fighter#damage format={7}|no argument 7",
        "trace Fighter#damage watch=HP|Did you mean hp?",
        "trace Fighter#damage slower=fast|takes milliseconds",
        "trace Fighter#damage this=9999|No tracked object",
        "trce Fighter#damage|Did you mean trace?",
        "log LogLifecyle Verbose|Did you mean LogLifecycle?",
        "log LogLifecycle Loud|Unknown level",
        "track java.lang.Object|java.base",
      })
  void badInputIsRefusedWithItsCause(String command, String cause) {
    assertThatThrownBy(() -> game.exec(command))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(cause);
    assertThat(game.exec("rules")).doesNotContain("trace");
  }

  @Test
  void classesAndMembersShowWhatCanBeTraced() {
    assertThat(game.exec("classes Fighter")).contains("Arena$Slime extends Fighter");
    assertThat(game.exec("classes Figther")).contains("Did you mean Fighter?");
    assertThat(game.exec("members Slime"))
        .contains("  boolean damage(int amount, Fighter from)", "  int hp", "  new(int hp)");
  }
}
