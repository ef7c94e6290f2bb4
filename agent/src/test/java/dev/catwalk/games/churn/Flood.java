package dev.catwalk.games.churn;

import dev.catwalk.games.script.Script;
import java.util.ArrayList;
import java.util.List;

/** Makes far more short-lived objects than its heap could hold entries for, and keeps a few. */
public final class Flood {
  public static final int MADE = 4_000_000;
  public static final int KEEP_EVERY = 1000;

  private static final List<Spark> KEPT = new ArrayList<>();

  static final class Spark {
    int age;

    void tick() {
      age++;
    }
  }

  private Flood() {}

  public static void main(String[] arguments) throws Exception {
    Script.run(Flood.class);
  }

  static String flood() {
    for (int i = 0; i < MADE; i++) {
      Spark spark = new Spark();
      spark.tick();
      if (i % KEEP_EVERY == 0) {
        KEPT.add(spark);
      }
    }
    return "kept " + KEPT.size();
  }
}
