package dev.catwalk.agent.object;

import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.oddities.Oddities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class OdditiesIT {
  private static GameProcess game;

  @BeforeAll
  static void start() {
    game =
        GameProcess.of(Oddities.class)
            .agent("exec=track Node name=name outer=owner() children=kids")
            .startAndAwait("ready");
  }

  @AfterAll
  static void stop() {
    game.close();
  }

  @AfterEach
  void reset() {
    step(game, "reset");
    assertThat(game.exec("obj gc")).endsWith("-> 0");
  }

  private static String dump(String options) throws IOException {
    return Files.readString(Path.of(game.exec("obj dumpall " + options)));
  }

  /** Names and outer chains. */
  private static List<String> chains() throws IOException {
    return dump("").lines().map(row -> row.replaceAll("^.*?>, |, RF_NoFlags$", "")).toList();
  }

  @Test
  void eachRealObjectHasOneEntryAndAFailedOneNone() {
    assertThat(step(game, "everyWayToBeMade")).isEqualTo("half made");
    assertThat(game.exec("obj list")).containsPattern("Leaf +3 ").contains("3 objects");
  }

  @Test
  void cyclesStrangersAndThrowingGettersGiveFiniteChainsThatFollowChanges() throws IOException {
    step(game, "tangle");
    assertThat(chains())
        .containsExactlyInAnyOrder(
            "a, ->(b)->(cycle)",
            "b, ->(a)->(cycle)",
            "inner, ->(a)->(b)->(cycle)",
            "stray, ->(BitSet)",
            "grumpy, ",
            "kid, ->(b)->(a)->(cycle)");
    assertThat(game.exec("obj tree").lines()).hasSize(6);
    assertThat(game.exec("obj list inside=a")).contains("3 objects");
    assertThat(game.exec("get b.a.inner name")).isEqualTo("inner.name = \"inner\"");
    step(game, "reparent");
    assertThat(chains()).contains("inner, ->(stray)->(BitSet)", "kid, ");
  }

  @Test
  void aVeryDeepChainIsCutAtSixtyFourOuters() throws IOException {
    step(game, "deep");
    List<String> chains = dump("").lines().toList();
    assertThat(chains).hasSize(100_000);
    assertThat(chains.stream().filter(row -> row.contains(" n99999,")))
        .singleElement()
        .asString()
        .contains("n99999, ->(n99998)")
        .contains("->(n99935)->(+99935 more), ");
    assertThat(game.exec("obj tree depth=2"))
        .endsWith("99997 objects not shown. Name an OBJECT further in, or raise depth=.");
    assertThat(game.exec("obj list class=Node")).contains("99000 rows not shown");
  }

  @Test
  void theTreeFoldsLikeSiblingsAndListsCanForget() {
    step(game, "crowd");
    assertThat(game.exec("obj tree").lines())
        .containsExactlyInAnyOrder("level <Node>", "  boss <Node>", "  Leaf x212", "    Node x212");
    assertThat(game.exec("obj classes")).containsPattern("Node +214 +426\n  Leaf +212 +212");
    game.exec("obj list forget");
    step(game, "names");
    assertThat(game.exec("obj list")).contains("4 objects", "obj list remember");
    game.exec("obj list remember");
    assertThat(game.exec("obj list -countsort")).containsPattern("Node +218 .*\nLeaf +212 ");
    assertThat(game.exec("obj list name=b*s outer=level")).contains("boss", "1 object,");
  }

  @Test
  void namesStayTextInEveryFormat() throws IOException {
    step(game, "names");
    assertThat(chains()).containsExactlyInAnyOrder("=1+1, ", "<b>, ", "a,\"b\", ", "two\\nlines, ");
    assertThat(dump("-csv")).contains(",'=1+1,", ",<b>,", ",\"a,\"\"b\"\"\",", ",\"two\nlines\",");
    List<String> names = new ArrayList<>();
    try (JsonParser json = new JsonFactory().createParser(dump("-json"))) {
      while (json.nextToken() != null) {
        if ("name".equals(json.currentName())) {
          names.add(json.nextTextValue());
        }
      }
    }
    assertThat(names).containsExactlyInAnyOrder("=1+1", "<b>", "a,\"b\"", "two\nlines");
  }
}
