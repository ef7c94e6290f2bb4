package dev.catwalk.agent.toolkit;

import static dev.catwalk.agent.toolkit.Pictures.assertTestCard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.games.GdxGame;
import dev.catwalk.games.JmeGame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.management.Attribute;
import javax.management.ObjectName;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The main job on real engines, through JMX. */
class EnginesIT {
  enum Engine {
    LIBGDX(GdxGame.class, "gdx", "com.badlogic.gdx.scenes.scene2d.Actor", "Group", "Actor"),
    JMONKEY(JmeGame.class, "jme3", "com.jme3.scene.Spatial", "Node", "Node");

    final Class<?> game;
    final String jars;
    final String baseClass;
    final String arenaClass;
    final String heroClass;

    Engine(Class<?> game, String jars, String baseClass, String arenaClass, String heroClass) {
      this.game = game;
      this.jars = jars;
      this.baseClass = baseClass;
      this.arenaClass = arenaClass;
      this.heroClass = heroClass;
    }
  }

  static Stream<Arguments> ways() {
    List<Jdk> jdks = Jdks.all();
    Jdk oldest = jdks.get(0);
    Jdk newest = jdks.get(jdks.size() - 1);
    return Stream.of(
        Arguments.of(Engine.LIBGDX, "-javaagent", oldest),
        Arguments.of(Engine.LIBGDX, "attach", newest),
        Arguments.of(Engine.JMONKEY, "-javaagent", newest),
        Arguments.of(Engine.JMONKEY, "attach", oldest));
  }

  @ParameterizedTest(name = "{0} with {1} on {2}")
  @MethodSource("ways")
  void aGameIsTrackedTracedShotAndLeftRunning(Engine engine, String way, Jdk jdk) throws Exception {
    GameBuilder builder = GameProcess.of(engine.game).libraries(engine.jars, "lwjgl").jdk(jdk);
    boolean attach = way.equals("attach");
    try (GameProcess game = (attach ? builder : builder.agent()).startAndAwait("ready")) {
      if (attach) {
        game.attach();
      }
      ObjectName agent = new ObjectName("catwalk:type=Agent");
      await().until(() -> game.jmx().isRegistered(agent));

      invoke(game, "Agent", "track", engine.baseClass, "name=name outer=parent");
      assertDump(game, engine);
      assertTraceFollowsItsLevel(game);
      int shotFrame = assertTestCard(invoke(game, "Screenshots", "takeScreenshot"));
      assertThat(shotFrame).isPositive();
      assertThat(game.logLines())
          .noneMatch(line -> line.matches(".*LogCatwalk: (Error|Warning): .*"));

      invoke(game, "Agent", "detach");
      await().until(() -> !game.jmx().isRegistered(agent));
      int afterDetach = frameOf(game);
      assertThat(afterDetach).isGreaterThanOrEqualTo(shotFrame);
      assertThat(frameOf(game)).isGreaterThan(afterDetach);
    }
  }

  private static void assertDump(GameProcess game, Engine engine) throws Exception {
    String dump = Files.readString(Path.of(invoke(game, "Objects", "dumpAllObjects")));
    assertThat(dump)
        .contains("<" + engine.arenaClass + ">, Arena, ->(World), ")
        .contains("<" + engine.heroClass + ">, Hero, ->(Arena)->(World), +RF_Public")
        .contains(", Patch0, ", ", Patch4, ");
    await()
        .untilAsserted(
            () ->
                assertThat(Path.of(invoke(game, "Objects", "dumpAllObjects")))
                    .content()
                    .containsPattern(", Slime\\d+, ->\\(Arena\\)->\\(World\\), "));
  }

  private static void assertTraceFollowsItsLevel(GameProcess game) throws Exception {
    invoke(game, "Agent", "trace", "Slime#takeDamage", "category=LogFight verbosity=Verbose");
    ObjectName category = new ObjectName("catwalk:type=Log,category=LogFight");
    await().until(() -> game.jmx().isRegistered(category));
    int traced = frameOf(game);
    await().until(() -> frameOf(game) > traced + 5);
    assertThat(game.logLines()).noneMatch(line -> line.contains("LogFight: Verbose"));

    game.jmx().setAttribute(category, new Attribute("Verbosity", "Verbose"));

    assertThat(game.awaitLog("LogFight: Verbose: >")).contains(".takeDamage(amount=5, from=Hero)");
    game.awaitLog(".takeDamage = true");
  }

  private static int frameOf(GameProcess game) {
    return Integer.parseInt(game.ask("frame", "ready").replace("ready frame=", ""));
  }

  private static String invoke(GameProcess game, String type, String operation, String... arguments)
      throws Exception {
    String[] signature =
        Collections.nCopies(arguments.length, String.class.getName()).toArray(String[]::new);
    return String.valueOf(
        game.jmx().invoke(new ObjectName("catwalk:type=" + type), operation, arguments, signature));
  }
}
