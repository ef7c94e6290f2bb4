package dev.catwalk.agent.soak;

import static dev.catwalk.agent.support.Scripted.step;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.soak.SoakGame;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What scripts/soak runs. A detach would hide what an attach piles up, so the first half is one
 * long attach, and the second attaches and detaches over and over.
 */
public final class Soak {
  private static final Pattern NUMBERED = Pattern.compile("LogSoak: level (\\d) line (\\d+)$");

  private static final long RINGS_KIB = 6144;

  private final GameProcess game;
  private final Duration length;
  private final Instant start = Instant.now();
  private final List<String> problems = new ArrayList<>();
  private int[] firstLines;
  private int attaches;
  private long lines;

  private Soak(GameProcess game, Duration length) {
    this.game = game;
    this.length = length;
  }

  /** The arguments are the minutes and the collector: G1, Z or Serial. */
  public static void main(String[] arguments) throws InterruptedException {
    Duration length = Duration.ofSeconds((long) (Double.parseDouble(arguments[0]) * 60));
    List<String> problems = run(length, arguments[1]);
    problems.forEach(problem -> System.out.println("FAILED   " + problem));
    System.out.println(problems.isEmpty() ? "The soak passed." : "The soak failed.");
    System.exit(problems.isEmpty() ? 0 : 1);
  }

  /** Prints the figures, and returns what went wrong. */
  static List<String> run(Duration length, String collector) throws InterruptedException {
    System.out.printf("Soaking for %d s with %sGC%n", length.toSeconds(), collector);
    try (GameProcess game =
            GameProcess.of(SoakGame.class)
                .jvmArgs("-XX:+Use" + collector + "GC", "-Xmx256m", "-Djava.awt.headless=true")

                // Otherwise a full collection leaves some garbage in place, and counts it as used.
                .jvmArgs("-XX:MarkSweepDeadRatio=0")
                .agent()
                .startAndAwait("ready");
        Clients clients = new Clients(game)) {
      Soak soak = new Soak(game, length);
      soak.stayAttached(clients);
      soak.comeAndGo(clients);
      soak.compareResult();
      System.out.printf(
          "Clients  %s, over %d attaches%nLog      %d numbered lines checked%n",
          clients, soak.attaches, soak.lines);
      soak.problems.addAll(clients.problems());
      return soak.problems;
    }
  }

  private void stayAttached(Clients clients) throws InterruptedException {
    applyRules();
    // The first reading loads classes.
    Gauges.of(game);
    volleysUntil(0.15, clients);
    Gauges warm = Gauges.of(game);
    volleysUntil(0.5, clients);
    // In a short soak the rings of recent history are still filling.
    compare("Attached", warm, length.toMinutes() < 5 ? warm.plusHeap(RINGS_KIB) : warm);
    detach(clients);
  }

  private void comeAndGo(Clients clients) throws InterruptedException {
    // The JDK's own caches fill during the first visits.
    do {
      visit(clients);
    } while (isBefore(0.6));
    awaitUnloaded();
    Gauges warm = Gauges.of(game);
    do {
      visit(clients);
      rest(0.25);
    } while (isBefore(1));
    awaitUnloaded();
    compare("Detached", warm, warm);
  }

  private void visit(Clients clients) throws InterruptedException {
    game.attach();
    applyRules();
    clients.volley();
    detach(clients);
  }

  private void volleysUntil(double share, Clients clients) throws InterruptedException {
    do {
      clients.volley();
      rest(1);
    } while (isBefore(share));
  }

  private void applyRules() {
    Clients.RULES.forEach(game::exec);
    attaches++;
    // The tick that is under way may have passed its line already.
    firstLines = Stream.of(ticks()).mapToInt(ticks -> Integer.parseInt(ticks) + 1).toArray();
  }

  private void detach(Clients clients) throws InterruptedException {
    String status = game.exec("status");
    if (!status.matches("(?s).* 0 dropped.*Health: +ok.*")) {
      problems.add("Attach " + attaches + " is unwell:\n" + status);
    }
    String[] reached = ticks();
    clients.detachInMidVolley();
    int[] next = firstLines.clone();
    for (String line : game.logLines()) {
      Matcher numbered = NUMBERED.matcher(line);
      if (numbered.find()) {
        int level = Integer.parseInt(numbered.group(1));
        int number = Integer.parseInt(numbered.group(2));
        if (number >= firstLines[level]) {
          if (number != next[level]) {
            problems.add("Line " + next[level] + " should have come, not: " + line);
          }
          next[level] = number + 1;
          lines++;
        }
      }
    }
    for (int level = 0; level < next.length; level++) {
      if (next[level] < Integer.parseInt(reached[level])) {
        problems.add("Level " + level + " lost its lines from " + next[level] + " on");
      }
    }
  }

  private void compare(String half, Gauges warm, Gauges expected) throws InterruptedException {
    Gauges now = Gauges.settled(game, expected);
    System.out.println(half + " " + String.join(", ", now.changesSince(warm)));
    now.grownSince(expected).forEach(growth -> problems.add(half + ", it grew: " + growth));
  }

  private void compareResult() {
    String result = step(game, "finish");
    try (GameProcess plain = GameProcess.of(SoakGame.class).args(ticks()).start()) {
      String expected = plain.awaitLine("result ").substring("result ".length());
      System.out.printf("Result   %s with Catwalk%n         %s without%n", result, expected);
      if (!result.equals(expected)) {
        problems.add("The game's result differs.");
      }
    }
    game.stderr()
        .lines()
        .filter(line -> line.matches("Exception in thread.*|\\s+at .*|.*LogCatwalk: Error.*"))
        .limit(20)
        .forEach(line -> problems.add("On standard error: " + line));
  }

  private String[] ticks() {
    return step(game, "ticks").split(" ");
  }

  private void rest(double share) throws InterruptedException {
    Thread.sleep((long) (share * Math.min(4000, length.toMillis() / 60)));
  }

  /** A reading that still counted a detached Catwalk would hide growth of the same size. */
  private void awaitUnloaded() {
    await("the last detached Catwalk to be collected")
        .atMost(Duration.ofSeconds(30))
        .until(
            () -> {
              // ZGC takes a histogram without collecting.
              game.jcmd("GC.run");
              return !game.jcmd("GC.class_histogram").contains("PrivateLoader");
            });
  }

  private boolean isBefore(double share) {
    return Duration.between(start, Instant.now()).toMillis() < share * length.toMillis();
  }
}
