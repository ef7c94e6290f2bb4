package dev.catwalk.runtime.trace;

import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.log.Template;
import dev.catwalk.runtime.member.Comparison;
import dev.catwalk.runtime.member.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code trace} rule asks beyond a line for each entry and exit.
 *
 * @param terms the condition's comparisons, with their left sides in {@code tested}
 * @param format the text of {@code format=}, with its values in {@code holes}
 * @param slowerNanos 0 for any call
 */
record TraceOptions(
    @Nullable Predicate<Object> object,
    List<Comparison> terms,
    List<Operand> tested,
    List<Operand> watched,
    @Nullable Template format,
    List<Operand> holes,
    long slowerNanos,
    boolean stack) {
  static TraceOptions parse(
      Arguments arguments, Members members, Function<String, Predicate<Object>> objects) {
    String condition = arguments.option("if");
    String watch = arguments.option("watch");
    String format = arguments.option("format");
    String object = arguments.option("this");
    List<Comparison> terms = condition == null ? List.of() : Comparison.parseAll(condition);
    List<Operand> tested = new ArrayList<>();
    for (Comparison term : terms) {
      tested.add(Operand.parse(term.operand(), members));
    }
    List<Operand> watched = new ArrayList<>();
    for (String name : watch == null ? new String[0] : watch.split(",", -1)) {
      watched.add(Operand.parse(name.strip(), members));
    }
    List<Operand> holes = new ArrayList<>();
    return new TraceOptions(
        object == null ? null : objects.apply(object),
        terms,
        tested,
        watched,
        format == null ? null : parseFormat(format, members, holes),
        holes,
        parseSlower(arguments.option("slower", "0")),
        arguments.has("stack"));
  }

  boolean isPlain() {
    return format == null && !filtersOrAdds();
  }

  /** Whether there is any option but the format. */
  boolean filtersOrAdds() {
    return object != null || !tested.isEmpty() || !watched.isEmpty() || slowerNanos > 0 || stack;
  }

  /** Whether it is known only at the exit if a call is logged. */
  boolean decidesAtExit() {
    return slowerNanos > 0 || tested.stream().anyMatch(Operand::isReturn);
  }

  List<Operand> operands() {
    List<Operand> all = new ArrayList<>(tested);
    all.addAll(watched);
    all.addAll(holes);
    return all;
  }

  private static long parseSlower(String millis) {
    String number = millis.endsWith("ms") ? millis.substring(0, millis.length() - 2) : millis;
    if (!number.equals("0") && !number.matches("\\d{1,9}(\\.\\d+)?|\\.\\d+")) {
      throw new IllegalArgumentException(
          "slower= takes milliseconds, such as 5 or 0.25, not '" + millis + "'.");
    }
    return Math.round(Double.parseDouble(number) * 1e6);
  }

  private static Template parseFormat(String format, Members members, List<Operand> holes) {
    List<String> parts = new ArrayList<>();
    StringBuilder part = new StringBuilder();
    for (int at = 0; at < format.length(); at++) {
      char c = format.charAt(at);
      int end = format.indexOf('}', at);
      if (format.startsWith("{{", at) || format.startsWith("}}", at)) {
        part.append(format.charAt(at++));
      } else if (c == '}' || (c == '{' && end <= at + 1)) {
        throw new IllegalArgumentException(
            "The format has a stray '"
                + c
                + "' at character "
                + (at + 1)
                + ". Name a value, such as {this}, {0}, {this.health} or {return}, or double the"
                + " brace to print it.");
      } else if (c == '{') {
        holes.add(Operand.parse(format.substring(at + 1, end).strip(), members));
        parts.add(part.toString());
        part.setLength(0);
        at = end;
      } else {
        part.append(c);
      }
    }
    parts.add(part.toString());
    return new Template(parts);
  }
}
