package dev.catwalk.agent.loggers;

import static java.util.Objects.requireNonNullElse;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerThread;
import dev.catwalk.runtime.log.Category;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.Stacks;
import dev.catwalk.runtime.log.ThreadLog;
import dev.catwalk.runtime.probe.Call;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Writes the game's lines to the log, once each even where one library feeds another. */
final class GameLines {
  /** A game may well make a logger or a tag for each of its objects. */
  private static final int MAX_CATEGORIES = 5000;

  private static final String OVERFLOW = "OtherLoggers";

  private final Map<String, Category> categories = new ConcurrentHashMap<>();
  private final PerThread<@Nullable Passing[]> innermost;
  private final KnownLoggers loggers;
  private final Log log;

  /** A line on its way through a library, on this thread. */
  static final class Passing {
    final String logger;
    final Object event;
    final @Nullable Passing outer;

    /** Whether the library's filter has let it through. */
    boolean accepted;

    /** Set once the line is in the log. */
    @Nullable String text;

    private Passing(String logger, Object event, @Nullable Passing outer) {
      this.logger = logger;
      this.event = event;
      this.outer = outer;
    }

    @SuppressWarnings("ReferenceEquality") // An event's equals may run the game's code.
    boolean carries(@Nullable Object other) {
      return event == other;
    }
  }

  GameLines(Log log, KnownLoggers loggers, Cells cells) {
    this.log = log;
    this.loggers = loggers;
    this.innermost = new PerThread<>(cells, () -> new Passing[1]);
  }

  @Nullable Passing current() {
    return innermost.get()[0];
  }

  /** Holds until {@link #leave} is given the same call. */
  Passing enter(Call call, String logger, Object event) {
    Passing line = new Passing(logger, event, current());
    call.attachment = line;
    innermost.get()[0] = line;
    return line;
  }

  void leave(Call call) {
    if (call.attachment instanceof Passing line) {
      innermost.get()[0] = line.outer;
    }
  }

  void write(Passing line, Verbosity level, String text, @Nullable Object thrown) {
    line.text = text;
    Passing outer = line.outer;
    if (outer != null && outer.event.getClass() != line.event.getClass()) {
      if (outer.text != null && text.contains(outer.text)) {
        return;
      } else if (outer.text == null && outer.logger.equals(line.logger)) {
        outer.text = text;
      }
    }
    Category category = categoryOf(line.logger);
    List<String> stack = thrown instanceof Throwable failure ? Stacks.of(failure) : List.of();
    ThreadLog out = log.thread();
    boolean admitted = category.isGameLogger() || category.admits(level);
    if (admitted && out.begin(category, level, System.nanoTime(), 0)) {
      out.text(category.name().equals(OVERFLOW) ? line.logger + ": " + text : text);
      if (!stack.isEmpty()) {
        out.moreLines(() -> stack);
      }
      out.commit(category, level);
    }
  }

  /** Makes the logger's category, or brings its default level up to date. */
  void show(String logger, Verbosity gameLevel) {
    Category category = categories.get(logger);
    if (category == null ? hasRoom() : category.defaultLevel() != gameLevel) {
      categories.put(logger, log.categories().ofGameLogger(logger, gameLevel));
    }
  }

  @Nullable Verbosity askedOf(String logger) {
    return log.categories().askedOfLogger(logger);
  }

  private Category categoryOf(String logger) {
    if (!categories.containsKey(logger)) {
      show(logger, requireNonNullElse(loggers.gameLevel(logger), Verbosity.LOG));
    }
    Category category = categories.get(logger);
    return category != null ? category : log.categories().ofGameLogger(OVERFLOW, Verbosity.LOG);
  }

  private boolean hasRoom() {
    return categories.size() < MAX_CATEGORIES;
  }
}
