package dev.catwalk.runtime.suggest;

import dev.catwalk.runtime.member.ClassFiles.FieldDeclaration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Looks for the method that a main loop calls once a frame. */
final class FrameGuess {
  private static final List<String> METHODS =
      Clues.words("endFrame finishFrame swapBuffers present renderFrame render tick update step");

  private FrameGuess() {}

  /** Best first: a class that a thread is running in, then one that is named like a loop's. */
  static List<Suggestion> among(List<Class<?>> classes, Clues clues) {
    Set<String> running =
        Thread.getAllStackTraces().values().stream()
            .flatMap(Arrays::stream)
            .map(StackTraceElement::getClassName)
            .collect(Collectors.toSet());
    List<Suggestion> guesses = new ArrayList<>();
    guess(
        classes.stream().filter(type -> running.contains(type.getName())).toList(),
        "a thread is running in this class",
        clues,
        guesses);
    guess(
        classes.stream().filter(t -> t.getName().matches(".*(Game|Server|Loop|Engine)")).toList(),
        "the class is named like a main loop",
        clues,
        guesses);
    return guesses;
  }

  private static void guess(
      List<Class<?>> classes, String reason, Clues clues, List<Suggestion> into) {
    for (String name : METHODS) {
      for (Class<?> type : classes) {
        if (clues.method(type, List.of(name), method -> true) != null) {
          boolean hasObject = clues.method(type, List.of(name), m -> m.isStatic()) == null;
          String rule =
              GameClasses.nameInRule(type) + "#" + name + (hasObject ? image(type, clues) : "");
          into.add(new Suggestion("frame", rule, "no frame source yet, and " + reason));
        }
      }
    }
  }

  /** Among several images the back buffer cannot be told. */
  private static String image(Class<?> type, Clues clues) {
    List<FieldDeclaration> images =
        clues.fieldsOf(type).stream()
            .filter(field -> field.type().equals("java.awt.image.BufferedImage"))
            .toList();
    return images.size() == 1 ? " image=" + images.get(0).name() : "";
  }
}
