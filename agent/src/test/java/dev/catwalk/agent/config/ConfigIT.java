package dev.catwalk.agent.config;

import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.Demo;
import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.settings.Settings;
import dev.catwalk.runtime.value.ValuePrinter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.management.Attribute;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;

class ConfigIT {
  private static final String GAME = "catwalk/Config/DefaultGame.ini";
  private static final String SAVED = "catwalk/Saved/Config/Game.ini";
  private static final String PACKAGE = Settings.class.getName() + "$";
  private static final String ENEMY = "[" + PACKAGE + "Enemy]\n";
  private static final String BIND = "bind Enemy fields=speed,health,tint,gravity";
  private static final String BIND_BAG =
      "bind Bag fields=items,slots,units,prices,ranges,range,note,open,weight";

  private static GameBuilder game(String ini) {
    return GameProcess.of(Settings.class).libraries("catwalk-api").file(GAME, ini);
  }

  private static GameProcess start(String rule, String ini) {
    return game(ini).agent("exec=\"" + rule + "\"").startAndAwait("ready");
  }

  private static String edit(GameProcess game, String ini) throws IOException {
    Files.writeString(game.folder().resolve(GAME), ini);
    return game.exec("config reload");
  }

  @Test
  void aSubclassSeesItsParentsValuesAndItsOwnSectionHasTheLastWord() {
    String ini =
        ENEMY
            + "speed=3\nhealth=20\ntint=(G=0.5)\ngravity=1\n[/Script/"
            + PACKAGE
            + "Boss]\nHEALTH = 7 ; why not";
    try (GameProcess game = start(BIND, ini)) {
      assertThat(step(game, "spawn")).isEqualTo("a:3.0/20 b:3.0/20 boss:30.0/7 saw 3.0");
      assertThat(step(game, "tints"))
          .as("a copy each, and the constant is untouched")
          .isEqualTo("1.0,0.5 1.0 false");
      assertThat(step(game, "look")).endsWith(" 1.0");
      assertThat(game.exec("get Default__Boss speed")).isEqualTo("Default__Boss.speed = 30.0");
      assertThat(game.exec("obj list name=Default__E*"))
          .contains("<Enemy>, Default__Enemy, , +RF_ClassDefaultObject+RF_ArchetypeObject");
      assertThat(game.stderr()).isEmpty();
    }
  }

  @Test
  void noConstructorRunsForADefaultWhichIsSetByCodeUntilTheFirstInstance() {
    try (GameProcess game = start(BIND, ENEMY + "speed=3")) {
      assertThat(step(game, "made")).isEqualTo("0");
      assertThat(game.exec("get Enemy speed")).isEqualTo("Enemy.speed = 3.0");
      assertThat(game.exec("get Enemy health")).isEqualTo("Enemy.health = set by code");
      assertThat(step(game, "made")).isEqualTo("0");
      step(game, "spawn");
      assertThat(game.exec("get Enemy health")).isEqualTo("Enemy.health = 10");
    }
  }

  @Test
  void aConfigPropertyFollowsTheSubclassesFileAndAGlobalOneItsDeclarers() {
    GameBuilder builder =
        game("[" + PACKAGE + "HNet]\nhost=a.example\nproxy=a.example")
            .file(
                "catwalk/Config/DefaultNet.ini",
                "[" + PACKAGE + "HHttp]\nhost=b.example\nproxy=b.example");
    try (GameProcess game = builder.agent().startAndAwait("ready")) {
      assertThat(step(game, "connect")).isEqualTo("a.example b.example a.example");
      game.awaitLog("DefaultNet.ini:3: proxy is global");
    }
  }

  @Test
  void aRefusedRuleBindsNothing() {
    try (GameProcess game = game("[Bag]\nnote=bound").agent().startAndAwait("ready")) {
      step(game, "multiplyBags");
      assertThatThrownBy(() -> game.exec("bind Bag fields=note"))
          .hasMessageContaining("more than 2000");
      assertThatThrownBy(() -> game.exec("config explain Bag note"))
          .hasMessageContaining("has no config properties");
    }
  }

  @Test
  void eachLayerBeatsTheOneBeforeAndExplainSaysSo() {
    GameBuilder builder =
        game(ENEMY + "speed=3\nhealth=11\ngravity=1")
            .file("catwalk/Config/Linux/LinuxGame.ini", ENEMY + "speed=4\nhealth=12\ngravity=2")
            .file(SAVED, ENEMY + "speed=5\nhealth=13");
    try (GameProcess game =
        builder.agent("exec=\"" + BIND + "\",ini=Game:[Enemy]:speed=6").startAndAwait("ready")) {
      step(game, "spawn");
      assertThat(step(game, "look")).isEqualTo("[a:6.0/13, b:6.0/13, boss:60.0/130] 2.0");
      assertThat(game.exec("config explain Enemy speed"))
          .matches(
              "(?s)Enemy.speed = 6.0\n.*code +Enemy +2.0\n.*DefaultGame.ini:2 .*LinuxGame.ini:2 .*Saved/Config/Game.ini:2 .*ini= .*speed=6 +<- wins");
    }
  }

  @Test
  void listsMapsAndStructsReadAsUnrealWritesThem() {
    String ini =
        """
        [Bag]
        +items=sword
        +items="sword"
        .items=sword
        +items=http://shield//x
        +items=rope
        -items=rope
        slots[1]=20
        slots[3]=40
        units=DAYS
        units=hours
        prices=(a=1)
        +prices=("b c",2)
        +ranges=(Low=1,High=2)
        [ bag ]
        +ranges=(Low=3,\\
           High=4)
        range=(High=9)
        note="say \\"hi\\" ; twice"
        open=no
        open=On
        weight=1.5f;
        """;
    try (GameProcess game = start(BIND_BAG, ini)) {
      assertThat(step(game, "bag"))
          .isEqualTo(
              "[[sword, sword, http://shield//x], [1, 20, 3, 40], [DAYS, HOURS], {a=1, b c=2},"
                  + " [Range[low=1, high=2], Range[low=3, high=4]], Range[low=1, high=9], say \"hi\" ; twice, true] false");
      assertThat(game.stderr()).isEmpty();
    }
  }

  @Test
  void aBadValueOrKeyIsNamedAndTheRestLoads() {
    try (GameProcess game = start(BIND, ENEMY + "speed=1,5\nhelth=3\nhealth=30\ngravity=fast")) {
      assertThat(step(game, "spawn")).startsWith("a:2.0/30");
      assertThat(game.exec("config reload"))
          .contains(
              "DefaultGame.ini:2: speed: '1,5' is not a float",
              "DefaultGame.ini:3: Unknown key 'helth'",
              "Did you mean health?",
              "DefaultGame.ini:5: gravity: 'fast' is not a float");
      assertThatThrownBy(() -> game.exec("bind Boss fields=sped"))
          .hasMessageContaining("Did you mean speed?");
      assertThatThrownBy(() -> game.exec("bind Tint fields=WHITE"))
          .hasMessageContaining("static and final");
    }
  }

  @Test
  void aReloadReachesUntouchedObjectsABrokenFileChangesNothingAndARemovedKeyRestoresTheCode()
      throws IOException {
    try (GameProcess game = start(BIND, ENEMY + "health=20\ngravity=1")) {
      step(game, "spawn");
      step(game, "hurt");
      Files.writeString(game.folder().resolve(GAME), ENEMY + "health=30\ngravity=2\nspeed=4");
      game.awaitLog("Enemy.health: 20 -> 30 (1 object)");
      String changed = "[a:4.0/30, b:4.0/1, boss:20.0/200] 2.0";
      assertThat(step(game, "look")).isEqualTo(changed);

      assertThat(edit(game, ENEMY + "health=lots\ngravi"))
          .contains("No value has changed.", "'lots' is not an int");
      assertThat(step(game, "look")).isEqualTo(changed);

      edit(game, ENEMY);
      assertThat(step(game, "look")).isEqualTo("[a:2.0/10, b:2.0/1, boss:20.0/200] 9.5");
    }
  }

  @Test
  void bindingOnAttachSetsTheObjectsThatAreAlive() throws IOException {
    try (GameProcess game =
        game(ENEMY + "health=20\ngravity=1\n[b Enemy]\nhealth=99").startAndAwait("ready")) {
      step(game, "spawn");
      game.attach("exec=track Enemy name=name");
      assertThat(game.exec(BIND + " perobject")).startsWith("Bound 2 classes.");
      assertThat(step(game, "look")).isEqualTo("[a:2.0/20, b:2.0/99, boss:20.0/20] 1.0");
      edit(game, ENEMY + "[a Enemy]\nspeed=8");
      assertThat(step(game, "look")).isEqualTo("[a:8.0/10, b:2.0/10, boss:20.0/100] 9.5");
      assertThat(step(game, "spawn")).startsWith("a:8.0/10 b:2.0/10");

      game.exec("set Enemy tint (R=0)");
      game.exec("config save");
      game.exec("detach");
      await()
          .atMost(Duration.ofSeconds(20))
          .until(() -> !game.jcmd("GC.class_histogram").contains("PrivateLoader"));
    }
  }

  @Test
  void aDesignerTunesOverJmxAndSaveKeepsOnlyTheDifferences() throws Exception {
    String ini = ENEMY + "health=20\n";
    String mine = "; mine\n[Other]\nKey=1\n" + ENEMY + "health=25\n";
    try (GameProcess game =
        game(ini).file(SAVED, mine).agent("exec=\"" + BIND + "\"").startAndAwait("ready")) {
      step(game, "spawn");
      step(game, "hurt");
      ObjectName bean = new ObjectName("catwalk:type=Config,class=Enemy");
      assertThat(game.jmx().getAttribute(bean, "health")).isEqualTo(25);
      game.jmx().setAttribute(bean, new Attribute("speed", 4.5f));
      assertThat(game.exec("set Enemy health 20")).contains("Enemy.health: 25 -> 20 (2 objects)");
      assertThat(step(game, "look")).startsWith("[a:4.5/20, b:4.5/20");

      game.jmx().invoke(new ObjectName("catwalk:type=Config"), "save", null, null);
      assertThat(game.folder().resolve(SAVED))
          .hasContent("; mine\n[Other]\nKey=1\n" + ENEMY + "speed=4.5\n");
      assertThat(game.folder().resolve(GAME)).hasContent(ini);
      game.exec("unbind Enemy");
      assertThat(game.jmx().isRegistered(bean)).isFalse();
    }
  }

  @Test
  void anyValuesThatAreSavedLoadAgainTheSame() {
    Random random = new Random(11);
    Supplier<String> text =
        () ->
            ValuePrinter.quoted(
                random
                    .ints(random.nextInt(5), 0, 14)
                    .mapToObj(c -> "" + "a ;\"\\\n(),=é#[\u2028".charAt(c))
                    .collect(Collectors.joining()));
    Function<Supplier<?>, String> some =
        element ->
            Stream.generate(element)
                .limit(random.nextInt(4))
                .map(String::valueOf)
                .collect(Collectors.joining(",", "(", ")"));
    Supplier<String> range = () -> "(low=" + random.nextInt() + ",high=" + random.nextInt(3) + ")";
    try (GameProcess game = start(BIND_BAG, "[Bag]\n+items=weak\nslots=5")) {
      step(game, "bag");
      for (int round = 0; round < 8; round++) {
        Map<String, String> values =
            new TreeMap<>(
                Map.of(
                    "items", some.apply(text),
                    "slots", some.apply(() -> random.nextInt(3)),
                    "prices",
                        some.apply(
                            () -> "(\"k" + random.nextLong() + "\"," + random.nextInt() + ")"),
                    "ranges", some.apply(range),
                    "note", text.get(),
                    "weight", Double.toString(random.nextInt() / 64.0)));
        values.forEach((field, value) -> game.exec("set Bag " + field + " " + value));
        game.exec("config save");
        game.exec("config reload");
        values.forEach(
            (field, value) ->
                assertThat(game.exec("get Bag " + field))
                    .isEqualTo("Bag." + field + " = " + value));
        assertThat(game.exec("config explain Bag items")).doesNotContain("not saved");
      }
      assertThat(game.stderr()).isEmpty();
    }
  }

  @Test
  void editingTheDemosIniChangesThePicture() throws IOException {
    try (GameProcess game = Demo.with().agent().startAndAwait("ready")) {
      assertThat(redPixels(game)).isLessThan(20);
      Path ini = game.folder().resolve(GAME);
      Files.writeString(
          ini, Files.readString(ini).replaceFirst("cloakColor=.*", "cloakColor=0xFF0000"));
      game.awaitLog("Hero.cloakColor: ");
      await().atMost(Duration.ofSeconds(30)).until(() -> redPixels(game) > 100);
    }
  }

  private static long redPixels(GameProcess game) throws IOException {
    BufferedImage shot = ImageIO.read(Path.of(game.exec("shot")).toFile());
    int[] pixels = shot.getRGB(0, 0, shot.getWidth(), shot.getHeight(), null, 0, shot.getWidth());
    return Arrays.stream(pixels).filter(rgb -> (rgb & 0x80e0e0) == 0x800000).count();
  }
}
