package dev.catwalk.bench.log;

import ch.qos.logback.classic.LoggerContext;
import dev.catwalk.api.LogCategory;
import dev.catwalk.api.Verbosity;
import dev.catwalk.bench.harness.Samples;
import java.util.function.IntConsumer;
import org.apache.logging.log4j.LogManager;
import org.slf4j.LoggerFactory;

/** The same call in each library, on a static final logger. A JVM loads only the one it uses. */
final class Calls {
  private static final String FORMAT = "{} sees {} at {}";

  private Calls() {}

  /** Logs the sample of that number. */
  interface Library extends IntConsumer {
    /** Returns once every line is in the file. */
    void finish();
  }

  static Library ofThisJvm() {
    return switch (System.getProperty("bench.library")) {
      case "log4j" -> new Log4j();
      case "logback" -> new Logback();
      default -> new Catwalk();
    };
  }

  static final class Catwalk implements Library {
    private static final LogCategory LOG =
        LogCategory.of("LogAI", Verbosity.LOG, Verbosity.VERY_VERBOSE);

    @Override
    public void accept(int call) {
      LOG.verbose(FORMAT, Samples.id(call), Samples.distance(call), Samples.place(call));
    }

    @Override
    public void finish() {
      LOG.error("An error waits for the file.");
    }
  }

  static final class Log4j implements Library {
    private static final org.apache.logging.log4j.Logger LOG = LogManager.getLogger("LogAI");

    @Override
    public void accept(int call) {
      LOG.debug(FORMAT, Samples.id(call), Samples.distance(call), Samples.place(call));
    }

    @Override
    public void finish() {
      LogManager.shutdown();
    }
  }

  static final class Logback implements Library {
    private static final org.slf4j.Logger LOG = LoggerFactory.getLogger("LogAI");

    @Override
    public void accept(int call) {
      LOG.debug(FORMAT, Samples.id(call), Samples.distance(call), Samples.place(call));
    }

    @Override
    public void finish() {
      ((LoggerContext) LoggerFactory.getILoggerFactory()).stop();
    }
  }
}
