package dev.catwalk.games.source;

import dev.catwalk.api.Lazy;
import dev.catwalk.api.LogCategory;
import dev.catwalk.api.Traced;
import dev.catwalk.api.Verbosity;
import dev.catwalk.games.script.Script;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;

/** A game that uses the API jar. */
public final class SourceGame {
  static final LogCategory AI = LogCategory.of("LogAI", Verbosity.LOG, Verbosity.VERBOSE);

  static int lazyCalls;

  static class Brain {
    @Traced(category = "LogBrain", verbosity = Verbosity.DISPLAY)
    int decide(int options) {
      return options - 1;
    }
  }

  static class BigBrain extends Brain {
    @Traced(category = "LogBrain")
    @Override
    int decide(int options) {
      return super.decide(options * 2);
    }
  }

  private SourceGame() {}

  public static void main(String[] arguments) throws Exception {
    AI.log("first line");
    Script.run(SourceGame.class);
  }

  static void values() {
    AI.log("{} sees {} at {}", 1234, "Bob", 0.1);
    AI.log("{} {} {} {}", true, 'c', 0.1f, Long.MIN_VALUE);
    AI.log("{} {} {} {} {} {}", (byte) 1, (short) 2, null, List.of(4), new int[] {5}, "{}");
    AI.log("few {} {}", 1);
    AI.log("many {}", 1, 2);
    AI.log("no {} arguments");
  }

  static int levels() {
    AI.verbose("verbose {}", () -> ++lazyCalls);
    AI.veryVerbose("very verbose {} {}", 1, Lazy.of(() -> ++lazyCalls));
    return lazyCalls;
  }

  static void hostile() {
    AI.log(
        "{} {} {}",
        printing(SourceGame::recurse),
        printing(() -> "" + 1 / lazyZero()),
        printing(SourceGame::chat));
  }

  static void failure() {
    AI.warning("lost {}", "key", new IllegalStateException("a\nb", new IOException("root")));
  }

  static String fatal() {
    try {
      AI.fatal("no {}", "way");
      return "returned";
    } catch (IllegalStateException e) {
      return e.getMessage();
    }
  }

  static int think() {
    return new BigBrain().decide(2);
  }

  private static int lazyZero() {
    return lazyCalls - Math.abs(lazyCalls);
  }

  private static String recurse() {
    return printing(SourceGame::recurse) + "!";
  }

  private static String chat() {
    AI.log("inside toString");
    return "chatty";
  }

  private static Object printing(Supplier<String> text) {
    return new Object() {
      @Override
      public String toString() {
        return text.get();
      }
    };
  }
}
