package dev.catwalk.agent;

import static dev.catwalk.agent.support.PlainJmxClient.invoke;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.FreeCol;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.PlainJmxClient;
import java.awt.image.BufferedImage;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The main job on a game that is already on its map, from a JMX client with no class of ours. */
@Tag("games")
class FreeColIT {
  private static final Pattern HISTOGRAM_ROW =
      Pattern.compile("(?m)^ *\\d+: +(\\d+) +\\d+ +(net\\.sf\\.freecol\\.[\\w.$]+)$");

  private static GameProcess game;

  @BeforeAll
  static void attachAndTrack() {
    game = FreeCol.onItsMap();
    game.attach();
    String options = "name=getId() outer=getLocation(),getGame()";
    assertThat(invoke(game, "type=Agent", "track", "FreeColGameObject", options))
        .startsWith("Tracking ");
  }

  @AfterAll
  static void stop() {
    try (GameProcess ending = game) {
      assertThat(ending.exec("status")).containsPattern("Health: +ok");
    }
  }

  @Test
  void theCountsByClassAreThoseOfTheJvmsOwnHistogram() {
    // The computer's players may still be making objects between the two counts.
    await()
        .atMost(Duration.ofSeconds(60))
        .untilAsserted(
            () -> {
              Map<String, Long> expected = histogramAfterFullGc();
              assertThat(expected).containsKeys("Tile", "Unit", "ServerUnit", "ServerGame");
              assertThat(dump().stream().collect(groupingBy(FreeColIT::classOf, counting())))
                  .isEqualTo(expected);
            });
  }

  @Test
  void aPassengersChainLeadsThroughItsShipAndTileToTheGame() throws Exception {
    String passenger = ".*<Unit>, unit:\\d+, ->\\(unit:\\d+\\)->\\(tile:\\d+\\)->\\(0\\), .*";
    assertThat(dump()).anyMatch(row -> row.matches(passenger));
  }

  @Test
  void theGameWhoseGetGameReturnsItselfHasNoOuter() throws Exception {
    assertThat(dump())
        .anyMatch(row -> row.contains("<ServerGame>, 0, , "))
        .noneMatch(row -> row.contains("(cycle)"));
  }

  @Test
  void aTraceIsSilentUntilItsCategoryIsRaised() {
    invoke(
        game, "type=Agent", "trace", "MapViewer#displayMap", "category=LogMap verbosity=Verbose");
    FreeCol.redraw(game);
    assertThat(game.exec("log tail")).doesNotContain("LogMap: Verbose");

    PlainJmxClient.set(game, "type=Log,category=LogMap", "Verbosity", "Verbose");
    FreeCol.redraw(game);

    assertThat(game.awaitLog("LogMap: Verbose: >")).contains(".displayMap(");
    game.awaitLog(".displayMap = ");
  }

  @Test
  void aScreenshotShowsTheMap() throws Exception {
    BufferedImage image =
        ImageIO.read(new File(invoke(game, "type=Screenshots", "takeScreenshot")));

    assertThat(image.getWidth()).isBetween(1150, 1200);
    assertThat(image.getHeight()).isBetween(680, 740);
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    assertThat(IntStream.of(pixels).distinct().count()).as("colours").isGreaterThan(5000);
    assertThat(IntStream.of(pixels).filter(FreeColIT::isSea).count())
        .as("pixels of sea")
        .isGreaterThan(pixels.length / 4);
  }

  private static boolean isSea(int rgb) {
    return (rgb & 0xFF) > (rgb >> 16 & 0xFF) + 30;
  }

  private static List<String> dump() throws Exception {
    return Files.readAllLines(Path.of(invoke(game, "type=Objects", "dumpAllObjects")));
  }

  private static String classOf(String row) {
    return row.substring(row.indexOf('<') + 1, row.indexOf('>'));
  }

  /** FreeCol's own jar says which classes count, so a class that we missed shows too. */
  private static Map<String, Long> histogramAfterFullGc() throws Exception {
    URL[] jar = {FreeCol.JAR.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader())) {
      Class<?> base = loader.loadClass(FreeCol.BASE_CLASS);
      Map<String, Long> counts = new TreeMap<>();
      for (var row : HISTOGRAM_ROW.matcher(game.jcmd("GC.class_histogram")).results().toList()) {
        Class<?> type = loader.loadClass(row.group(2));
        if (base.isAssignableFrom(type)) {
          counts.merge(type.getSimpleName(), Long.valueOf(row.group(1)), Long::sum);
        }
      }
      return counts;
    }
  }
}
