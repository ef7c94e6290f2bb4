package dev.catwalk.bench.start;

import dev.catwalk.bench.harness.Jvm;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Lines;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Result;
import dev.catwalk.bench.harness.Row;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** How much later a game is ready when an agent has one rule on a class and its subclasses. */
public final class StartUpRow implements Row {
  private static final double GOAL = 2;
  private static final int CLASSES = 3000;
  private static final String MILLIS = "ms";
  private static final String ACTOR = Loading.Actor.class.getName();

  /** Real libraries stand in for the game's code. */
  private static final List<String> LIBRARIES =
      List.of("commons-math3", "jmh-core", "log4j-api", "log4j-core", "logback-core");

  /** With what they and the peers extend. An engine's jar would bring in its preset's rules. */
  private static final List<String> NEEDED =
      Stream.concat(LIBRARIES.stream(), Stream.of("disruptor", "jopt", "byte-buddy")).toList();

  private static final String BYTEMAN =
      String.join(
          "\n",
          "RULE spawn",
          "CLASS ^" + ACTOR,
          "METHOD spawn",
          "IF TRUE",
          "DO traceln(\"" + Loading.SPAWNED + "\")",
          "ENDRULE\n");

  @Override
  public List<Result> measure(Lab lab) throws Exception {
    Path names = Files.write(lab.folder().resolve("classes.txt"), classNames());
    List<Score> scores =
        Side.inTurns(
            9,
            new Side("No agent", () -> start(lab.jvm(), names, false)),
            new Side("Catwalk", () -> catwalk(lab.jvm(), names)),
            new Side(
                "Byteman", () -> start(lab.jvm().withInterpretedByteman(BYTEMAN), names, true)),
            new Side(
                "Byte Buddy",
                () -> start(lab.jvm().with(ByteBuddyAgent.option(lab.folder())), names, true)));
    double alone = scores.get(0).get(MILLIS);
    List<Score> added =
        scores.stream()
            .skip(1)
            .map(
                score ->
                    new Score(
                        score.name(),
                        List.of(new Readings(Map.of(MILLIS, score.get(MILLIS) - alone)))))
            .toList();
    return List.of(
        Result.lower(
            "Added to a start that loads 3,000 classes in " + Result.figure(alone, MILLIS),
            MILLIS,
            GOAL,
            added));
  }

  private static Readings catwalk(Jvm jvm, Path names) throws IOException, InterruptedException {
    Readings readings = start(jvm.withCatwalk("trace " + ACTOR + "#spawn"), names, false);
    Lines.expect(1, "> Slime{} Slime.spawn()", jvm.gameLog());
    return readings;
  }

  private static Readings start(Jvm jvm, Path names, boolean announces)
      throws IOException, InterruptedException {
    ProcessBuilder builder = jvm.withOnly(NEEDED).process(Loading.class, names.toString());
    long start = System.nanoTime();
    Process game = builder.start();
    List<String> before =
        game.inputReader().lines().takeWhile(line -> !line.equals(Loading.READY)).toList();
    double millis = (System.nanoTime() - start) / 1e6;
    if (game.waitFor() != 0 || before.contains(Loading.SPAWNED) != announces) {
      throw new IllegalStateException("The game printed " + before);
    }
    return new Readings(Map.of(MILLIS, millis));
  }

  private static List<String> classNames() throws IOException {
    List<String> names = new ArrayList<>();
    for (String path : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (LIBRARIES.stream().anyMatch(new File(path).getName()::startsWith)) {
        try (JarFile jar = new JarFile(path)) {
          jar.stream()
              .map(entry -> entry.getName().replace('/', '.'))
              .filter(name -> name.endsWith(".class") && !name.contains("-"))
              .map(name -> name.substring(0, name.lastIndexOf('.')))
              .filter(StartUpRow::loads)
              .forEach(names::add);
        }
      }
    }
    return names.subList(0, CLASSES);
  }

  /** Some classes extend those of an optional library. */
  private static boolean loads(String name) {
    try {
      Class.forName(name, false, StartUpRow.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }
}
