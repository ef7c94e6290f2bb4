package dev.catwalk.runtime.recorder;

import dev.catwalk.runtime.log.Stacks;
import dev.catwalk.runtime.probe.ClassNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The innermost method of the game's that most stack samples share.
 *
 * @param stack a sample that has it
 */
record Culprit(StackTraceElement method, int samples, List<StackTraceElement> stack) {
  private static final List<String> LIBRARIES =
      List.of("org.lwjgl.", "com.badlogic.", "com.jme3.", "javafx.", "kotlin.", "scala.");

  /** An engine's or the JDK's method is named only if none of the game's is shared. */
  static Optional<Culprit> of(List<List<StackTraceElement>> samples) {
    return among(samples, frame -> isOfGameOrEngine(frame) && !isOfLibrary(frame))
        .or(() -> among(samples, Culprit::isOfGameOrEngine))
        .or(() -> among(samples, frame -> true));
  }

  static boolean isOfGameOrEngine(StackTraceElement frame) {
    String type = frame.getClassName();
    return !ClassNames.isJdk(type) && !Stacks.isOurs(type) && !type.contains("$$Lambda");
  }

  static String key(StackTraceElement frame) {
    return frame.getClassName() + "." + frame.getMethodName();
  }

  String name() {
    return ClassNames.simple(method.getClassName()) + "." + method.getMethodName();
  }

  private static boolean isOfLibrary(StackTraceElement frame) {
    return LIBRARIES.stream().anyMatch(frame.getClassName()::startsWith);
  }

  private static Optional<Culprit> among(
      List<List<StackTraceElement>> samples, Predicate<StackTraceElement> eligible) {
    Map<String, Integer> counts = new HashMap<>();
    for (List<StackTraceElement> stack : samples) {
      stack.stream().map(Culprit::key).distinct().forEach(k -> counts.merge(k, 1, Integer::sum));
    }
    // Each sample votes for its innermost shared method.
    Map<String, Integer> votes = new HashMap<>();
    Culprit best = null;
    int most = 0;
    for (List<StackTraceElement> stack : samples) {
      for (StackTraceElement frame : stack) {
        int count = counts.getOrDefault(key(frame), 0);
        if (2 * count > samples.size() && eligible.test(frame)) {
          int got = votes.merge(key(frame), 1, Integer::sum);
          if (got > most) {
            most = got;
            best = new Culprit(frame, count, stack);
          }
          break;
        }
      }
    }
    return Optional.ofNullable(best);
  }
}
