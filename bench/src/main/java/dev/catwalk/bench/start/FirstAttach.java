package dev.catwalk.bench.start;

import dev.catwalk.bench.harness.Arthas;
import dev.catwalk.bench.harness.Jvm;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Score;
import dev.catwalk.bench.harness.Side;
import dev.catwalk.bench.harness.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** One attach to an idle game: the time until the client has answered, and the memory it leaves. */
final class FirstAttach {
  static final String MILLIS = "ms";
  static final String MEGABYTES = "MB";

  private interface Client {
    String ask(long pid) throws IOException, InterruptedException;
  }

  private FirstAttach() {}

  /** Catwalk's score, then those of Arthas's two ways in. Memory is read after the given rest. */
  static List<Score> compare(Lab lab, int rounds, Duration rest) throws Exception {
    Arthas.home(lab);
    return Side.inTurns(
        rounds,
        new Side(
            "Catwalk", () -> attach(lab, pid -> Tool.catwalk(lab, pid, "status"), "Health:", rest)),
        new Side(
            "Arthas",
            () ->
                attach(lab, pid -> Arthas.attachAndExec(lab, pid, "session"), "SESSION_ID", rest)),
        new Side(
            "Arthas, two steps",
            () -> attach(lab, pid -> Arthas.attach(lab, pid).exec("session"), "SESSION_ID", rest)));
  }

  private static Readings attach(Lab lab, Client client, String expected, Duration rest)
      throws IOException, InterruptedException {
    Jvm jvm = lab.jvm().withOnly(List.of());
    Process game = jvm.with(Arthas.confinement(jvm.folder())).process(Idle.class).start();
    try {
      if (game.inputReader().lines().noneMatch(Loading.READY::equals)) {
        throw new IllegalStateException("The game ended before it was ready.");
      }
      double before = residentMegabytes(game);
      long start = System.nanoTime();
      String answer = client.ask(game.pid());
      double millis = (System.nanoTime() - start) / 1e6;
      if (!answer.contains(expected)) {
        throw new IllegalStateException("No '" + expected + "' in: " + answer);
      }
      Thread.sleep(rest.toMillis());
      return new Readings(Map.of(MILLIS, millis, MEGABYTES, residentMegabytes(game) - before));
    } finally {
      game.destroy();
      game.waitFor();
    }
  }

  private static double residentMegabytes(Process game) throws IOException {
    String line =
        Files.readAllLines(Path.of("/proc/" + game.pid() + "/status")).stream()
            .filter(field -> field.startsWith("VmRSS:"))
            .findFirst()
            .orElseThrow();
    return Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e6;
  }
}
