package dev.catwalk.api;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Where one category's lines go: to the agent while one is attached, else to System.Logger. */
final class Outlet {
  final String name;

  private final Verbosity defaultLevel;
  private final Verbosity ceiling;

  /** The agent holds this weakly. */
  private final IntConsumer levelSetter;

  private volatile @Nullable Connection connection;

  private record Connection(Object category, MethodHandle write, MethodHandle writeAll) {}

  Outlet(String name, Verbosity defaultLevel, Verbosity ceiling, IntConsumer levelSetter) {
    this.name = name;
    this.defaultLevel = defaultLevel;
    this.ceiling = ceiling;
    this.levelSetter = levelSetter;
    connect(Map.of());
  }

  /** No functions mean no agent. */
  void connect(Map<String, MethodHandle> agent) {
    connection = null;
    levelSetter.accept(Math.min(defaultLevel.ordinal(), ceiling.ordinal()));
    MethodHandle declare = agent.get("declareCategory");
    try {
      if (declare != null) {
        Object category =
            (Object)
                declare.invokeExact(name, defaultLevel.ordinal(), ceiling.ordinal(), levelSetter);
        connection =
            new Connection(
                category,
                requireNonNull(agent.get("write")),
                requireNonNull(agent.get("writeAll")));
      }
    } catch (Throwable e) {
      // An agent of another version: the lines go on to System.Logger.
    }
  }

  /** The shape holds, in four bits each from the top: level, count and the arguments' kinds. */
  void write(
      int shape,
      String format,
      long a,
      long b,
      long c,
      long d,
      @Nullable Object objectA,
      @Nullable Object objectB,
      @Nullable Object objectC,
      @Nullable Object objectD) {
    Connection agent = connection;
    if (agent == null
        || !isText(objectA)
        || !isText(objectB)
        || !isText(objectC)
        || !isText(objectD)) {
      @Nullable Object[] all = {
        Boxes.restore(shape & 15, a, objectA),
        Boxes.restore(shape >> 4 & 15, b, objectB),
        Boxes.restore(shape >> 8 & 15, c, objectC),
        Boxes.restore(shape >> 12 & 15, d, objectD)
      };
      writeAll(shape >> 20, format, Arrays.copyOf(all, shape >> 16 & 15));
      return;
    }
    try {
      agent.write.invokeExact(
          agent.category,
          shape,
          format,
          a,
          b,
          c,
          d,
          (String) objectA,
          (String) objectB,
          (String) objectC,
          (String) objectD);
    } catch (Throwable e) {
      // Out of stack or heap. A log call must not be what ends the game.
    }
  }

  void writeAll(int verbosity, String format, @Nullable Object[] arguments) {
    Message.evaluateLazy(arguments);
    send(verbosity, format, arguments);
  }

  IllegalStateException fatal(String format, @Nullable Object[] given) {
    @Nullable Object[] arguments = Arrays.copyOf(given, given.length, Object[].class);
    Message.evaluateLazy(arguments);
    Throwable cause = Message.thrown(format, arguments);
    String text = Message.format(format, arguments);
    send(
        Verbosity.FATAL.ordinal(),
        "{}",
        cause == null ? new Object[] {text} : new Object[] {text, cause});
    return new IllegalStateException(name + ": Fatal: " + text, cause);
  }

  private void send(int verbosity, String format, @Nullable Object[] arguments) {
    Connection agent = connection;
    Throwable thrown = Message.thrown(format, arguments);
    if (agent == null) {
      System.getLogger(name).log(systemLevel(verbosity), Message.format(format, arguments), thrown);
      return;
    }
    try {
      agent.writeAll.invokeExact(agent.category, verbosity, format, arguments, thrown);
    } catch (Throwable e) {
      // As above.
    }
  }

  private static boolean isText(@Nullable Object value) {
    return value == null || value instanceof String;
  }

  private static System.Logger.Level systemLevel(int verbosity) {
    return switch (Verbosity.values()[verbosity]) {
      case NO_LOGGING, FATAL, ERROR -> System.Logger.Level.ERROR;
      case WARNING -> System.Logger.Level.WARNING;
      case DISPLAY, LOG -> System.Logger.Level.INFO;
      case VERBOSE -> System.Logger.Level.DEBUG;
      case VERY_VERBOSE -> System.Logger.Level.TRACE;
    };
  }
}
