package dev.catwalk.games.loggers;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.config.Configurator;
import org.slf4j.LoggerFactory;

/** The logger town.Baker of one library. Each starts at its info level and prints to stdout. */
public interface Voice {
  String NAME = "town.Baker";

  /** A debug line, an info line with the guest, and an error. */
  void speak(Object guest, Throwable failure);

  String level();

  /** The game sets the level to that of errors. */
  void hush();

  final class Jul implements Voice {
    private final Logger logger = Logger.getLogger(NAME);

    public Jul() {
      Formatter plain =
          new Formatter() {
            @Override
            public String format(LogRecord line) {
              return line.getLevel() + " " + formatMessage(line) + "\n";
            }
          };
      logger.setUseParentHandlers(false);
      logger.addHandler(new StreamHandler(System.out, plain));
      logger.getHandlers()[0].setLevel(Level.ALL);
      logger.setFilter(line -> !line.getMessage().equals("secret"));
    }

    @Override
    public void speak(Object guest, Throwable failure) {
      logger.fine("kneads");
      logger.info("secret");
      logger.log(Level.INFO, "greets {0}", guest);
      logger.log(Level.SEVERE, "burns", failure);
      logger.getHandlers()[0].flush();
    }

    @Override
    public String level() {
      return logger.getLevel() + " " + logger.getHandlers().length;
    }

    @Override
    public void hush() {
      logger.setLevel(Level.SEVERE);
    }
  }

  final class Log4j implements Voice {
    private final org.apache.logging.log4j.Logger logger = LogManager.getLogger(NAME);

    @Override
    public void speak(Object guest, Throwable failure) {
      logger.debug("kneads");
      logger.info("greets {}", guest);
      logger.error("burns", failure);
    }

    @Override
    public String level() {
      return logger.getLevel().toString();
    }

    @Override
    public void hush() {
      Configurator.setLevel("town", org.apache.logging.log4j.Level.ERROR);
    }
  }

  final class Logback implements Voice {
    private final ch.qos.logback.classic.Logger logger =
        (ch.qos.logback.classic.Logger) LoggerFactory.getLogger(NAME);

    @Override
    public void speak(Object guest, Throwable failure) {
      logger.debug("kneads");
      logger.info("greets {}", guest);
      logger.error("burns", failure);
    }

    @Override
    public String level() {
      return String.valueOf(logger.getLevel());
    }

    @Override
    public void hush() {
      logger.setLevel(ch.qos.logback.classic.Level.ERROR);
    }
  }

  final class LibGdx implements Voice {
    public LibGdx() {
      new HeadlessApplication(new ApplicationAdapter() {});
      System.setErr(System.out);
    }

    @Override
    public void speak(Object guest, Throwable failure) {
      Gdx.app.debug(NAME, "kneads");
      Gdx.app.log(NAME, "greets " + guest);
      Gdx.app.error(NAME, "burns", failure);
    }

    @Override
    public String level() {
      return String.valueOf(Gdx.app.getLogLevel());
    }

    @Override
    public void hush() {
      Gdx.app.setLogLevel(com.badlogic.gdx.Application.LOG_ERROR);
    }
  }
}
