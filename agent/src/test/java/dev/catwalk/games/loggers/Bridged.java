package dev.catwalk.games.loggers;

import dev.catwalk.games.script.Script;
import java.util.logging.Handler;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.slf4j.LoggerFactory;

/** Chooses its LogManager late, and feeds java.util.logging into Logback. */
public final class Bridged {
  private Bridged() {}

  public static void main(String[] arguments) throws Exception {
    Script.run(Bridged.class);
  }

  static String chooseManager() {
    System.setProperty("java.util.logging.manager", Manager.class.getName());
    return LogManager.getLogManager().getClass().getSimpleName();
  }

  static void speak() {
    Logger logger = Logger.getLogger("town.Crier");
    logger.setUseParentHandlers(false);
    logger.addHandler(
        new Handler() {
          @Override
          public void publish(LogRecord line) {
            LoggerFactory.getLogger(line.getLoggerName()).info(line.getMessage());
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        });
    logger.info("hear ye");
  }

  public static final class Manager extends LogManager {}
}
