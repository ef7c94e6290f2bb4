package dev.catwalk.agent.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.village.Village;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** Packs the village for a host, and tries every kind of rule on it. */
final class Villages {
  static final String API = GameBuilder.jarsNamed("catwalk-api").get(0);
  private static final String PACKAGE = "dev/catwalk/games/village/";
  private static final String GAME_INI = "[Goblin]\nspeed=7\n";
  private static final List<String> RULES =
      List.of(
          "track Goblin name=title() beginplay=spawn tick=update destroy=die",
          "trace Goblin#hit watch=hp stack",
          "bind Goblin fields=speed",
          "frame Village#day");

  private Villages() {}

  static String jar(Path folder, String manifest, Map<String, byte[]> more) throws IOException {
    Map<String, byte[]> files = new HashMap<>(more);
    for (File file : GameProcess.TEST_CLASSES.resolve(PACKAGE).toFile().listFiles()) {
      files.put(PACKAGE + file.getName(), Files.readAllBytes(file.toPath()));
    }
    Path jar = folder.resolve("village.jar");
    Manifest headers =
        new Manifest(
            new ByteArrayInputStream(("Manifest-Version: 1.0\n" + manifest).getBytes(UTF_8)));
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), headers)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        out.putNextEntry(new JarEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
    return jar.toString();
  }

  static GameBuilder plain() {
    return GameProcess.of(Village.class).libraries("catwalk-api");
  }

  /** The rules are in the ini, so they hold from the start or from the attach. */
  static GameProcess start(GameBuilder host, boolean attach) {
    host.file("catwalk/Config/DefaultGame.ini", GAME_INI);
    host.file(
        "catwalk/Config/DefaultEngine.ini", "[Catwalk]\n+Exec=" + String.join("\n+Exec=", RULES));
    GameProcess game = (attach ? host : host.agent()).startAndAwait("ready");
    try {
      if (attach) {
        game.attach();
      }
      return game;
    } catch (AssertionError refused) {
      game.close();
      throw refused;
    }
  }

  static void assertAllWorks(GameProcess game) {
    assertRulesWork(game);
    assertThat(game.exec("status")).contains("Health:   ok");
  }

  static void assertRulesWork(GameProcess game) {
    game.awaitLog("LogVillage: speed 7 after a blow");
    game.awaitLog("Goblin.hit(blow=Blow{force=3})");
    game.awaitLog("hp 20 -> 17");
    assertThat(game.exec("stat ticks")).contains("Goblin");
    // Reflection on JDK 17 works differently after fifteen calls.
    await()
        .until(
            () ->
                game.exec("obj list class=Goblin")
                    .matches("(?s).*Goblin([2-9]\\d|\\d{3,}) of day 0.*"));
    assertThat(game.exec("get \"Chief of day 0\" hp")).contains("20");
    await()
        .untilAsserted(
            () -> assertThat(game.exec("life order")).contains("Goblin.spawn", "Goblin.die"));
    assertThat(game.exec("status")).containsPattern("Frames: +[1-9]\\d* from frame Village#day");
    assertThat(game.exec("rules")).doesNotContain("Failed");
  }

  static void assertPlaysOn(GameProcess game) {
    long days = game.stdout().lines().count();
    game.awaitLine("day " + (days + 3) + " ");
  }
}
