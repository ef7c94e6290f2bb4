package dev.catwalk.bench.log;

import dev.catwalk.bench.harness.Jvm;
import dev.catwalk.bench.harness.Lab;
import dev.catwalk.bench.harness.Lines;
import dev.catwalk.bench.harness.Readings;
import dev.catwalk.bench.harness.Side;
import java.nio.file.Files;
import java.nio.file.Path;

/** A library with one of its set-ups. No single set-up of a peer is its best in every row. */
enum Contender {
  CATWALK("Catwalk"),
  LOG4J("Log4j"),
  LOG4J_ASYNC("Log4j async"),
  LOGBACK("Logback"),
  LOGBACK_ASYNC("Logback async");

  private final String title;

  Contender(String title) {
    this.title = title;
  }

  /** What to run in a prepared JVM. */
  interface Workload {
    Readings runIn(Jvm jvm) throws Exception;
  }

  /** A side that must write so many lines. With none, its level is closed. */
  Side side(Lab lab, long lines, Workload workload) {
    return new Side(
        title,
        () -> {
          Jvm jvm = prepare(lab.jvm(), lines > 0);
          Readings readings = workload.runIn(jvm);
          Path file = this == CATWALK ? jvm.gameLog() : jvm.folder().resolve("peer.log");
          Lines.expect(lines, "][  0]LogAI: Verbose: ", file);
          Files.delete(file);
          return readings;
        });
  }

  private Jvm prepare(Jvm jvm, boolean enabled) {
    jvm.with("-Dbench.level=" + (enabled ? "debug" : "info"));
    return switch (this) {
      case CATWALK ->
          jvm.with("-Dbench.library=catwalk")
              .withCatwalk("log LogAI " + (enabled ? "Verbose" : "Log"));
      case LOG4J -> log4j(jvm);
      case LOG4J_ASYNC ->
          log4j(jvm)
              .with(
                  "-Dlog4j2.contextSelector=org.apache.logging.log4j.core.async.BasicAsyncLoggerContextSelector",
                  "-Dlog4j2.formatMsgAsync=true",
                  "-Dlog4j2.asyncLoggerWaitStrategy=Sleep");
      case LOGBACK -> logback(jvm, "file");
      case LOGBACK_ASYNC -> logback(jvm, "async");
    };
  }

  private static Jvm log4j(Jvm jvm) {
    return jvm.with(
        "-Dbench.library=log4j",
        "-Dlog4j2.configurationFile=bench-log4j.xml",
        "-Dlog4j2.enableThreadlocals=true",
        "-Dlog4j2.enableDirectEncoders=true");
  }

  private static Jvm logback(Jvm jvm, String appender) {
    return jvm.with(
        "-Dbench.library=logback",
        "-Dlogback.configurationFile=bench-logback.xml",
        "-Dbench.appender=" + appender);
  }
}
