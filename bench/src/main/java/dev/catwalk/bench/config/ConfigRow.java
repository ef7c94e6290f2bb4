package dev.catwalk.bench.config;

import dev.catwalk.bench.harness.Jvm;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What binding adds to a constructor, and how reloading grows with the file. */
public final class ConfigRow implements Row {
  private static final String BIND = "bind " + SpawnBenchmark.Unit.class.getName();
  private static final String VALUES =
      "[Unit]\nspeed=1.5\nrange=20\nmass=0.3\nhealth=40\narmour=50\nbounty=60\nflies=yes\nfaction=red\n";

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    List<Score> spawns =
        Side.inTurns(
            2,
            new Side("Bound", () -> bound(lab)),
            new Side("Unbound", () -> lab.jvm().jmh(SpawnBenchmark.class, "spawn")));
    double added = spawns.get(0).get(Readings.NANOS) - spawns.get(1).get(Readings.NANOS);
    List<Score> reloads =
        Side.inTurns(
            1,
            new Side("50,000 lines", () -> reload(lab, 50_000)),
            new Side("500,000 lines", () -> reload(lab, 500_000)));
    return List.of(
        Result.atMost(
            "Binding: time added to a constructor, for each of 8 scalar fields",
            Readings.NANOS,
            5,
            added / SpawnBenchmark.FIELDS,
            spawns.get(1).describe(Readings.NANOS)),
        Result.atMost(
            "Reloading an ini file of ten times the size",
            "times",
            15,
            reloads.get(1).get(Reloads.MILLIS) / reloads.get(0).get(Reloads.MILLIS),
            reloads.get(0).describe(Reloads.MILLIS)));
  }

  private static Readings bound(Lab lab) throws Exception {
    Jvm jvm = lab.jvm().withCatwalk(BIND).with("-Dbench.catwalk=true");
    Path ini = jvm.folder().resolve(Reloads.INI);
    Files.createDirectories(ini.getParent());
    Files.writeString(ini, VALUES);
    return jvm.jmh(SpawnBenchmark.class, "spawn");
  }

  private static Readings reload(Lab lab, int lines) throws Exception {
    return lab.jvm()
        .withCatwalk(BIND + " fields=drops")
        .run(Reloads.class, Integer.toString(lines));
  }
}
