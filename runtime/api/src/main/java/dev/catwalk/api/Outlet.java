package dev.catwalk.api;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Where one category's lines go: to the agent while one is attached, else to System.Logger. */
final class Outlet {
  private static final MethodHandle DELIVER = findDeliver();

  final String name;

  private final Verbosity defaultLevel;
  private final Verbosity ceiling;

  /** The agent holds this weakly. */
  private final IntConsumer levelSetter;

  /** The JIT cannot inline through a handle in a field, which keeps a log call's own code small. */
  private final MethodHandle deliver = DELIVER;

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

  /**
   * The shape holds the level above four bits of count. The values are as {@link Boxes} splits
   * them.
   */
  void write(
      int shape,
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      long bitsA,
      long bitsB,
      long bitsC,
      long bitsD) {
    try {
      deliver.invokeExact(this, shape, format, a, b, c, d, bitsA, bitsB, bitsC, bitsD);
    } catch (Throwable e) {
      // Out of stack or heap. A log call must not be what ends the game.
    }
  }

  void deliver(
      int shape,
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      long bitsA,
      long bitsB,
      long bitsC,
      long bitsD)
      throws Throwable {
    Connection agent = connection;
    if (agent == null
        || !Boxes.isPlain(a)
        || !Boxes.isPlain(b)
        || !Boxes.isPlain(c)
        || !Boxes.isPlain(d)) {
      @Nullable Object[] all = {
        Boxes.restore(a, bitsA),
        Boxes.restore(b, bitsB),
        Boxes.restore(c, bitsC),
        Boxes.restore(d, bitsD)
      };
      writeAll(shape >> 4, format, Arrays.copyOf(all, shape & 15));
      return;
    }
    agent.write.invokeExact(agent.category, shape, format, a, b, c, d, bitsA, bitsB, bitsC, bitsD);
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

  private static MethodHandle findDeliver() {
    MethodType type =
        MethodType.methodType(
            void.class,
            int.class,
            String.class,
            Object.class,
            Object.class,
            Object.class,
            Object.class,
            long.class,
            long.class,
            long.class,
            long.class);
    try {
      return MethodHandles.lookup().findVirtual(Outlet.class, "deliver", type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The API jar is damaged.", e);
    }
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
