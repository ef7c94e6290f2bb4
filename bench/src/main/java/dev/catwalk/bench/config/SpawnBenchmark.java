package dev.catwalk.bench.config;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Makes one object with eight scalar fields, whether its class is bound or not. */
@State(Scope.Thread)
public class SpawnBenchmark {
  static final int FIELDS = 8;

  /** An ordinary game object. */
  public static class Unit {
    float speed = 1;
    float range = 2;
    double mass = 3;
    int health = 4;
    int armour = 5;
    long bounty = 6;
    boolean flies;
    String faction = "none";
    List<Integer> drops = List.of();
  }

  @Benchmark
  public Unit spawn() {
    return new Unit();
  }

  @TearDown
  public void checkTheValuesArrive() {
    Unit unit = new Unit();
    if ((unit.health == 40 && unit.faction.equals("red")) != Boolean.getBoolean("bench.catwalk")) {
      throw new IllegalStateException("The unit has health " + unit.health);
    }
  }
}
