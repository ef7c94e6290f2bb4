package dev.catwalk.games.settings;

import dev.catwalk.api.Config;
import dev.catwalk.api.ConfigFile;
import dev.catwalk.api.GlobalConfig;
import dev.catwalk.games.script.Script;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Classes with config properties, and steps that make them and say what they hold. */
public final class Settings {
  static final List<Enemy> ENEMIES = new ArrayList<>();
  static final List<Bag> BAGS = new ArrayList<>();
  static final List<Class<?>> COPIES = new ArrayList<>();

  static class Tint {
    static final Tint WHITE = new Tint();

    float r = 1;
    float g = 1;
  }

  record Range(int low, int high) {}

  static class Enemy {
    static float gravity = 9.5f;
    static int made;

    String name;
    float speed = 2;
    int health = 10;
    Tint tint = Tint.WHITE;

    Enemy(String name) {
      this.name = name;
      made++;
      ENEMIES.add(this);
    }

    @Override
    public String toString() {
      return name + ":" + speed + "/" + health;
    }
  }

  static class Boss extends Enemy {
    final float speedSeen = speed;

    Boss() {
      super("boss");
      speed *= 10;
      health *= 10;
    }
  }

  static class Bag {
    List<String> items = List.of("code");
    int[] slots = {1, 2, 3};
    Set<TimeUnit> units = Set.of();
    Map<String, Integer> prices = Map.of();
    List<Range> ranges = List.of();
    Range range = new Range(1, 2);
    String note = "";
    boolean open;
    double weight;
  }

  static class HNet {
    @Config String host = "code";
    @GlobalConfig String proxy = "code";
  }

  @ConfigFile("Net")
  static class HHttp extends HNet {
    HHttp() {
      proxy = "subclass";
    }
  }

  private Settings() {}

  public static void main(String[] arguments) throws Exception {
    Script.run(Settings.class);
  }

  static String spawn() {
    return new Enemy("a")
        + " "
        + new Enemy("b")
        + " "
        + new Boss()
        + " saw "
        + new Boss().speedSeen;
  }

  static String look() {
    return ENEMIES.subList(0, 3) + " " + Enemy.gravity;
  }

  static int multiplyBags() throws ClassNotFoundException {
    URL[] path = {Bag.class.getProtectionDomain().getCodeSource().getLocation()};
    while (COPIES.size() <= 2000) {
      COPIES.add(new URLClassLoader(path, null).loadClass(Bag.class.getName()));
    }
    return COPIES.size();
  }

  static int made() {
    return Enemy.made;
  }

  static void hurt() {
    ENEMIES.get(1).health = 1;
  }

  static String tints() {
    Tint tint = ENEMIES.get(0).tint;
    return tint.r + "," + tint.g + " " + Tint.WHITE.g + " " + (tint == ENEMIES.get(1).tint);
  }

  static String bag() {
    Bag bag = new Bag();
    BAGS.add(bag);
    return List.of(
            bag.items,
            Arrays.toString(bag.slots),
            bag.units,
            bag.prices,
            bag.ranges,
            bag.range,
            bag.note,
            bag.open)
        + " "
        + (bag.items == new Bag().items);
  }

  static String connect() {
    HHttp http = new HHttp();
    return new HNet().host + " " + http.host + " " + http.proxy;
  }
}
