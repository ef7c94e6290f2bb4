package dev.catwalk.bench.heap;

import dev.catwalk.bench.harness.Arthas;
import dev.catwalk.bench.harness.Jvm;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Side;
import dev.catwalk.bench.harness.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;

/** A running {@link Crowd}, whose pauses are read from the JVM's own log of safepoints. */
final class CrowdProcess implements AutoCloseable {
  static final String MILLIS = "ms";
  static final String TRACK = "track " + Crowd.Unit.class.getName();

  private static final Pattern TOTAL = Pattern.compile("Total: (\\d+) ns");

  private final Lab lab;
  private final Path log;
  private final Process process;

  CrowdProcess(Lab lab, Jvm jvm) throws IOException {
    this.lab = lab;
    log = jvm.folder().resolve("safepoints.log");
    jvm.with("-Xms2g", "-Xmx2g", "-XX:+UseG1GC", "-Xlog:safepoint:file=" + log);
    process = jvm.with(Arthas.confinement(jvm.folder())).process(Crowd.class).start();
    if (process.inputReader().lines().noneMatch(Crowd.READY::equals)) {
      throw new IllegalStateException("The game ended before it was ready.");
    }
  }

  static Side arthas(Lab lab) {
    return new Side(
        "Arthas vmtool",
        () -> {
          try (CrowdProcess game = new CrowdProcess(lab, lab.jvm())) {
            Arthas arthas = Arthas.attach(lab, game.pid());
            String command =
                "vmtool --action getInstances --limit -1 --express instances.length --className "
                    + Crowd.Unit.class.getName();
            return game.longestPause(() -> arthas.exec(command), "[" + Crowd.UNITS + "]");
          }
        });
  }

  long pid() {
    return process.pid();
  }

  String catwalk(String command) throws IOException, InterruptedException {
    return Tool.catwalk(lab, pid(), command);
  }

  /**
   * Any safepoint counts, the game's own collections too. The answer must hold the expected text.
   */
  Readings longestPause(Callable<String> work, String expected) throws Exception {
    int before = Files.readString(log).length();
    long start = System.nanoTime();
    String answer = work.call();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (!answer.contains(expected)) {
      throw new IllegalStateException("No '" + expected + "' in: " + answer);
    }
    long nanos =
        TOTAL
            .matcher(Files.readString(log).substring(before))
            .results()
            .mapToLong(total -> Long.parseLong(total.group(1)))
            .max()
            .orElse(0);
    return new Readings(Map.of(MILLIS, nanos / 1e6, "s", seconds));
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
