package dev.catwalk.runtime.log;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.member.Kind;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Takes the API's log calls. Levels arrive as ordinals, since the game has its own Verbosity. */
public final class ApiLog {
  private static final Verbosity[] LEVELS = Verbosity.values();

  private static final int MAX_ARGUMENTS = 255;

  private final Log log;
  private final Snapshots snapshots;
  private final Function<Object, @Nullable String> names;

  /** The function gives a tracked object's name. */
  public ApiLog(Log log, Snapshots snapshots, Function<Object, @Nullable String> names) {
    this.log = log;
    this.snapshots = snapshots;
    this.names = names;
  }

  /** The setter is held weakly, so that the game can unload its copy of the API. */
  public Object declareCategory(
      String name, int defaultLevel, int ceiling, IntConsumer levelSetter) {
    Category category = log.categories().declare(name, LEVELS[defaultLevel], LEVELS[ceiling]);
    WeakReference<IntConsumer> weak = new WeakReference<>(levelSetter);
    category.follow(
        () -> {
          IntConsumer setter = weak.get();
          if (setter != null) {
            setter.accept(category.level().ordinal());
          }
        });
    return category;
  }

  /**
   * Up to four primitives or strings. The shape has the level above four bits of count. The box of
   * an int, long, float or double gives only the type, and the value is in the bits.
   */
  public void write(
      Object declared,
      int shape,
      @Nullable String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      long bitsA,
      long bitsB,
      long bitsC,
      long bitsD) {
    Category category = (Category) declared;
    Verbosity level = LEVELS[shape >> 4];
    int count = shape & 15;
    ThreadLog line = log.thread();
    if (!line.begin(category, level, System.nanoTime(), 0)) {
      return;
    }
    line.format(String.valueOf(format), count);
    if (count > 0) {
      store(a, bitsA, line);
    }
    if (count > 1) {
      store(b, bitsB, line);
    }
    if (count > 2) {
      store(c, bitsC, line);
    }
    if (count > 3) {
      store(d, bitsD, line);
    }
    line.commit(category, level);
  }

  /** If something was thrown, it is the last argument too. The array is ours to change. */
  public void writeAll(
      Object declared,
      int verbosity,
      @Nullable String format,
      @Nullable Object[] arguments,
      @Nullable Throwable thrown) {
    int count = Math.min(MAX_ARGUMENTS, arguments.length - (thrown == null ? 0 : 1));
    // The game's code runs first, because it may log lines of its own.
    for (int i = 0; i < count; i++) {
      arguments[i] = printable(arguments[i]);
    }
    List<String> stack = thrown == null ? List.of() : Stacks.of(thrown);
    Category category = (Category) declared;
    ThreadLog line = log.thread();
    if (line.begin(category, LEVELS[verbosity], System.nanoTime(), 0)) {
      line.format(String.valueOf(format), count);
      for (int i = 0; i < count; i++) {
        snapshots.store(arguments[i], false, line);
      }
      if (!stack.isEmpty()) {
        line.moreLines(() -> stack);
      }
      line.commit(category, LEVELS[verbosity]);
    }
  }

  private void store(@Nullable Object value, long bits, Values into) {
    if (value instanceof Number) {
      into.primitive(Kind.ofBox(value), bits);
    } else {
      snapshots.store(value, false, into);
    }
  }

  /** Unlike woven logging this runs toString, as the programmer expects, but does not trust it. */
  private @Nullable Object printable(@Nullable Object value) {
    if (value == null || Kind.ofBox(value) != Kind.REFERENCE || value.getClass().isArray()) {
      return value;
    }
    try {
      String name = value instanceof String ? null : names.apply(value);
      return name == null ? value.toString() : name;
    } catch (Throwable failure) {
      return "<threw " + failure.getClass().getName() + ">";
    }
  }
}
