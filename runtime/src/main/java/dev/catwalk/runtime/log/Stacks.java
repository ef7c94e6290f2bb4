package dev.catwalk.runtime.log;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Stacks as log lines. */
public final class Stacks {
  private static final int MAX_FRAMES = 64;
  private static final int MAX_CAUSES = 8;

  private Stacks() {}

  /** The game's part of the current stack. Its text is made only when it is asked for. */
  public static Supplier<List<String>> here() {
    Throwable marker = new Throwable();
    return () -> lines(marker.getStackTrace());
  }

  /**
   * A Throwable with its causes. This runs its getMessage and getCause, which may be the game's.
   */
  public static List<String> of(Throwable thrown) {
    List<String> lines = new ArrayList<>();
    try {
      Throwable at = thrown;
      for (int depth = 0; at != null && depth < MAX_CAUSES; depth++, at = at.getCause()) {
        lines.add((depth == 0 ? "" : "Caused by: ") + at);
        lines.addAll(lines(at.getStackTrace()));
        for (Throwable suppressed : at.getSuppressed()) {
          lines.add("Suppressed: " + suppressed);
        }
      }
    } catch (RuntimeException | StackOverflowError e) {
      lines.add(thrown.getClass().getName() + " <threw " + e.getClass().getName() + ">");
    }
    return lines;
  }

  /** Leaves out Catwalk's own frames at the top. */
  public static List<String> lines(StackTraceElement[] stack) {
    int first = 0;
    while (first < stack.length && isOurs(stack[first].getClassName())) {
      first++;
    }
    List<String> lines = new ArrayList<>();
    int end = Math.min(stack.length, first + MAX_FRAMES);
    for (int i = first; i < end; i++) {
      lines.add("at " + stack[i]);
    }
    if (end < stack.length) {
      lines.add("... " + (stack.length - end) + " more");
    }
    return lines;
  }

  public static boolean isOurs(String className) {
    return className.startsWith("dev.catwalk.runtime.")
        || className.startsWith("dev.catwalk.agent.")
        || className.startsWith("dev.catwalk.api.")
        || className.startsWith("java.lang.Catwalk");
  }
}
