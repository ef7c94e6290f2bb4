package dev.catwalk.agent.soak;

import dev.catwalk.agent.channel.GameSocket;
import dev.catwalk.agent.support.GameProcess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Several clients that between them issue every command that {@code help} lists. */
final class Clients implements AutoCloseable {
  private static final String FRAME = "frame Screen#draw image=image";

  /** In force throughout each attach. */
  static final List<String> RULES =
      List.of(
          "trace Level#note category=LogSoak format=\"level {0} line {1}\"",
          "track Level",
          "track Hero",
          "track Enemy outer=level beginplay=spawn tick=update destroy=despawn",
          FRAME);

  /** Every other command that {@code help} lists must succeed. */
  private static final Map<String, String> LEFT_OUT =
      Map.of("highresshot", "the game cannot draw at another size");

  /** Each is one client's commands, in order. Any other command runs as its help shows it. */
  private static final List<String> ERRANDS =
      List.of(
          "classes *Enemy*; members Enemy; presets off; presets on; rules; rules save",
          "log json on; log tail 50; log list; log json off",
          "trace Enemy#despawn category=LogAI verbosity=Verbose watch=hp; log LogAI Verbose;"
              + " log reset; untrace Enemy#despawn",
          "track Spark; obj classes; untrack Spark",
          "shot frames=2; stat unit; stat dumphitches 200; timeline save; unframe all; " + FRAME,
          "bind Hero fields=speed; set Hero speed 3; config explain Hero speed; config save;"
              + " config reload; unbind Hero",
          "sync Level#tick; set Hero_0 glow 1; get Hero_0 glow; unsync Level#tick",
          "obj list forget; obj list class=Enemy -json; obj list remember",
          "obj refs Hero_0; obj leaks grace=0",
          "obj dump Hero_0; getall Enemy hp; obj dumpall -csv; obj tree",
          "bugit from the soak; bugit oncrash; bugit oncrash off; key F9 status; unkey F9",
          "life Hero_0; life order; life check; stat ticks");

  private final GameProcess game;
  private final ExecutorService pool = Executors.newFixedThreadPool(6);
  private final Random random = new Random(1);
  private final List<String> names;
  private final List<List<String>> errands = new ArrayList<>();
  private final Set<String> answered = new ConcurrentSkipListSet<>();
  private final Set<String> failures = new ConcurrentSkipListSet<>();
  private final AtomicInteger issued = new AtomicInteger();
  private volatile boolean detaching;

  Clients(GameProcess game) {
    this.game = game;
    List<String> listed =
        game.exec("help")
            .lines()
            .skip(1)
            .filter(row -> row.contains("  "))
            .map(row -> row.substring(0, row.indexOf("  ")).toLowerCase(Locale.ROOT))
            .toList();
    names = listed.stream().filter(name -> !LEFT_OUT.containsKey(name)).toList();
    listed.stream()
        .filter(LEFT_OUT::containsKey)
        .forEach(name -> System.out.println("Left out " + name + ": " + LEFT_OUT.get(name)));
    ERRANDS.forEach(errand -> errands.add(List.of(errand.split("; "))));
    List<String> scripted = errands.stream().flatMap(List::stream).map(this::nameOf).toList();
    for (String name : names) {
      if (!scripted.contains(name) && !name.equals("detach")) {
        errands.add(List.of(example(name)));
      }
    }
  }

  /** Runs every errand once. */
  void volley() {
    startVolley().join();
  }

  /** Detaches while the other clients are busy, which may cut their commands short. */
  void detachInMidVolley() throws InterruptedException {
    CompletableFuture<Void> volley = startVolley();
    Thread.sleep(random.nextInt(300));
    detaching = true;
    game.exec("detach");
    answered.add("detach");
    volley.join();
    detaching = false;
  }

  List<String> problems() {
    Stream<String> leftOut =
        names.stream()
            .filter(name -> !answered.contains(name))
            .map(
                name ->
                    "Never answered: " + name + ". In Clients, give it an errand or leave it out.");
    return Stream.concat(failures.stream(), leftOut).toList();
  }

  @Override
  public String toString() {
    return "%d commands, %d of %d kinds".formatted(issued.get(), answered.size(), names.size());
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }

  private CompletableFuture<Void> startVolley() {
    GameSocket socket = GameSocket.find(ProcessHandle.of(game.pid()).orElseThrow()).orElseThrow();
    Collections.shuffle(errands, random);
    return CompletableFuture.allOf(
            errands.stream()
                .map(errand -> (Runnable) () -> errand.forEach(command -> issue(socket, command)))
                .map(errand -> CompletableFuture.runAsync(errand, pool))
                .toArray(CompletableFuture[]::new))
        .orTimeout(3, TimeUnit.MINUTES);
  }

  private void issue(GameSocket socket, String command) {
    if (detaching) {
      return;
    }
    String name = nameOf(command);
    issued.incrementAndGet();
    try {
      socket.exec(command);
      answered.add(name);
    } catch (IllegalArgumentException | IllegalStateException refusal) {
      if (!detaching) {
        failures.add(command + ": " + refusal.getMessage());
      }
    }
  }

  private String nameOf(String command) {
    String words = command.toLowerCase(Locale.ROOT) + " ";
    return names.stream()
        .filter(name -> words.startsWith(name + " "))
        .max(Comparator.comparingInt(String::length))
        .orElseThrow(() -> new IllegalStateException("help does not list: " + command));
  }

  private String example(String name) {
    Optional<String> example =
        game.exec("help " + name)
            .lines()
            .filter(line -> line.startsWith("    > "))
            .map(line -> line.substring("    > ".length()))
            .filter(command -> nameOf(command).equals(name))
            .findFirst();
    return example.orElse(name);
  }
}
