package dev.catwalk.games.loggers;

import dev.catwalk.api.LogCategory;
import dev.catwalk.games.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Sings numbered lines from eight threads, and ends in several ways. */
public final class Chorus {
  public static final int SINGERS = 8;
  public static final int LINES = 3000;

  private Chorus() {}

  /** Apart, so that the other steps need no API jar. */
  private static final class Api {
    static final LogCategory LOG = LogCategory.of("LogSong");
  }

  public static void main(String[] arguments) throws Exception {
    Script.run(Chorus.class);
  }

  /** Woven for some singers, and a call of the API for the others. */
  private static void sing(int singer, int number) {
    if (singer % 2 == 0) {
      hum(singer, number);
    } else {
      Api.LOG.log("singer {} line {}", singer, number);
    }
  }

  static void hum(int singer, int number) {}

  static void say(String text) {}

  static void fail(int number) {}

  static void song() throws InterruptedException {
    List<Thread> singers = new ArrayList<>();
    for (int i = 0; i < SINGERS; i++) {
      int singer = i;
      singers.add(new Thread(() -> IntStream.range(0, LINES).forEach(n -> sing(singer, n))));
    }
    singers.forEach(Thread::start);
    for (Thread singer : singers) {
      singer.join();
    }
  }

  static void uncaught() throws InterruptedException {
    song();
    throw new AssertionError("off key");
  }

  static void exit() throws InterruptedException {
    song();
    System.exit(3);
  }

  static void hook() {
    Runnable encore =
        () -> {
          try {
            song();
          } catch (InterruptedException e) {
            throw new AssertionError(e);
          }
        };
    Runtime.getRuntime().addShutdownHook(new Thread(encore));
    System.exit(3);
  }

  /** Like a native crash, a halt runs no hook and gives no thread time to finish. */
  static void halt() {
    IntStream.range(0, 20).forEach(Chorus::fail);
    IntStream.range(0, 20).forEach(number -> Api.LOG.error("failure {}", number));
    Runtime.getRuntime().halt(3);
  }

  static void shortLine() {
    say("a \"b\" \\ \u00e9");
  }

  static void longLine() {
    say("\u00e9".repeat(100_000));
  }
}
