package dev.catwalk.agent.lifecycle;

import static dev.catwalk.agent.support.Scripted.logOf;
import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.theatre.Theatre;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.management.ObjectName;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LifecycleIT {
  private static final String RULE =
      "track Base outer=outer init=init beginplay=beginPlay tick=tick endplay=endPlay destroy=destroy";

  private GameProcess game;

  @BeforeEach
  void attachInMidPlay() {
    game = GameProcess.of(Theatre.class).libraries("catwalk-api").agent().startAndAwait("ready");
    game.exec(RULE);
  }

  @AfterEach
  void stop() {
    try (GameProcess ending = game) {
      assertThat(game.exec("status")).contains("Health:   ok");
    }
  }

  private List<String> events(String object) {
    return game.exec("life " + object)
        .lines()
        .skip(2)
        .map(row -> row.replaceFirst(".*  ", ""))
        .toList();
  }

  @Test
  void theOrderShowsOverridesComponentsHooksAndLinesAsTheyNested() {
    game.exec("trace Actor#receiveBeginPlay format=hook");
    step(game, "hero");
    assertThat(game.exec("life order class=Hero"))
        .isEqualTo(
            """
            Frame 0 on main
              Hero_0 Base.init
              Hero_0 Hero.beginPlay
                LogPlay: before
                Hero_0 Actor.beginPlay
                  Hero_0 Base.beginPlay
                  Part_2 Base.beginPlay
                  Part_3 Base.beginPlay
                  LogTrace: hook
                LogPlay: after""");
    assertThat(game.exec("life order inside=Part_3").lines())
        .endsWith("  Part_3 Base.beginPlay")
        .hasSize(2);
  }

  @Test
  void aHistoryOutlivesItsObject() {
    step(game, "hero");
    step(game, "retire");
    game.exec("obj gc");
    assertThat(game.exec("life Hero_0")).startsWith("Hero_0 <Hero>\n").contains("main");
    assertThat(events("Hero_0"))
        .containsExactly(
            "constructed", "init", "beginplay", "first tick", "endplay", "destroy", "collected");
  }

  @Test
  void pooledAndOlderObjectsAndHarmlessOverridesBreakNoCheck() {
    step(game, "correct");
    assertThat(game.exec("life check")).isEqualTo("No violations so far.");
    assertThat(events("Actor_0"))
        .containsExactly("found in mid-life", "first tick", "endplay", "beginplay");
    assertThat(game.exec("stat ticks").lines().skip(1).findFirst().orElseThrow())
        .matches("Loner +6 .*");
  }

  @Test
  void eachFaultIsOneWarningThenACountAndANotification() throws Exception {
    List<String> notified = new CopyOnWriteArrayList<>();
    ObjectName bean = new ObjectName("catwalk:type=Lifecycle");
    game.jmx()
        .addNotificationListener(
            bean, (note, context) -> notified.add(note.getMessage()), null, null);
    List<String> first = logOf(game, "faults");
    assertThat(
            first.stream()
                .filter(line -> line.contains("Warning: ["))
                .map(line -> line.substring(23)))
        .containsExactly(
            "[super] Forgetful_0 in Forgetful.endPlay does not call the method that it overrides, Base.endPlay.",
            "[component] Careless_0 in Base.beginPlay returns before a component that was made with it has begun play, Part_2.",
            "[early-tick] Wild_0 in Base.tick ticks before it has begun play.",
            "[begin-twice] Wild_0 in Base.beginPlay begins play a second time without having ended it.",
            "[no-endplay] Wild_0 in Base.destroy is destroyed without having ended play.",
            "[late-tick] Wild_0 in Base.tick ticks after it has ended play or been destroyed.",
            "[destroy-twice] Wild_0 in Base.destroy is destroyed a second time.");
    assertThat(first.get(2)).contains("at dev.catwalk.games.theatre.Theatre.faults(");
    assertThat(logOf(game, "faults")).isEmpty();
    assertThat(game.exec("life check")).contains("Base.endPlay. (2 times)");
    assertThat(game.jmx().getAttribute(bean, "BeginPlayCount")).isEqualTo(6L);
    await().until(() -> notified.size() == 7);

    String paste = "If that is meant to be: ";
    first.stream()
        .filter(line -> line.contains("nocheck=super"))
        .forEach(line -> game.exec(line.split(paste, -1)[1]));
    step(game, "faults");
    assertThat(game.exec("life check"))
        .contains("Base.endPlay. (2 times)", "begun play. (3 times)");
  }

  @Test
  void aCheckRunsOnlyWhereItsPhasesAreNamed() {
    game.exec("track Base beginplay= destroy=");
    assertThat(logOf(game, "faults").stream().filter(line -> line.contains("Warning: [")))
        .singleElement()
        .asString()
        .contains("[super]");
  }

  @Test
  void settersConstructorsAndOtherClassesMethodsCanBePhases() {
    game.exec(
        "track Prop init=new beginplay=setStage(!null) endplay=setStage(null) destroy=Crew#strike(@1)");
    step(game, "props");
    assertThat(events("Prop_0"))
        .containsExactly("constructed", "init", "beginplay", "endplay", "destroy");
    assertThat(game.exec("life check")).isEqualTo("No violations so far.");
  }

  @Test
  void ticksAreLoggedOnlyAtVeryVerbose() {
    game.exec("log LogLifecycle Verbose");
    assertThat(logOf(game, "hero")).noneMatch(line -> line.contains("tick"));
    game.exec("log LogLifecycle VeryVerbose");
    assertThat(logOf(game, "hero")).contains("LogLifecycle: VeryVerbose: > Hero_1 Base.tick()");
  }
}
