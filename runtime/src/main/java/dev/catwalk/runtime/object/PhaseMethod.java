package dev.catwalk.runtime.object;

import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.probe.ClassPattern;
import dev.catwalk.runtime.probe.MethodInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One method of a PHASE.
 *
 * @param owner set for another class's method, which takes the object as an argument
 * @param objectArgument which argument that is, or -1 if the object is {@code this}
 */
public record PhaseMethod(
    @Nullable ClassPattern owner, String name, int objectArgument, Guard guard) {
  private static final Pattern FORM =
      Pattern.compile("(?:([^#()]+)#)?([\\p{L}\\p{N}_$]+)(?:\\((|null|!null|@\\d{1,2})\\))?");

  /** What the first argument must be. */
  public enum Guard {
    ANY,
    NULL,
    NOT_NULL
  }

  /** Whether an overload has the object, and the argument that the guard tests. */
  public boolean fits(MethodInfo method) {
    int tested = guard == Guard.ANY ? objectArgument : 0;
    boolean hasArgument =
        tested < 0
            || (tested < method.parameters().size()
                && Kind.of(method.parameters().get(tested).type()) == Kind.REFERENCE);
    return hasArgument && (objectArgument >= 0 || !method.isStatic());
  }

  public static List<PhaseMethod> parseAll(String phase) {
    List<PhaseMethod> methods = new ArrayList<>();
    for (String text : phase.split(",", -1)) {
      Matcher form = FORM.matcher(text.strip());
      String argument = form.matches() && form.group(3) != null ? form.group(3) : "";
      if (!form.matches() || (form.group(1) != null) != argument.startsWith("@")) {
        throw new IllegalArgumentException(
            "'"
                + text
                + "' is not a lifecycle method, such as update, new, setStage(!null),"
                + " setStage(null) or Group#add(@0).");
      }
      methods.add(
          new PhaseMethod(
              form.group(1) == null ? null : new ClassPattern(form.group(1)),
              form.group(2).equals("new") ? MethodInfo.CONSTRUCTOR : form.group(2),
              argument.startsWith("@") ? Integer.parseInt(argument.substring(1)) : -1,
              argument.equals("null")
                  ? Guard.NULL
                  : argument.equals("!null") ? Guard.NOT_NULL : Guard.ANY));
    }
    return methods;
  }
}
