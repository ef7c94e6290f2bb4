package dev.catwalk.runtime.trace;

import dev.catwalk.runtime.log.Snapshots;
import dev.catwalk.runtime.log.Template;
import dev.catwalk.runtime.log.Values;
import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.MethodInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stores the entry and exit lines of one method. Their fixed text is encoded once. */
public final class CallText {
  private static final long NANOS_PER_MICRO = 1000;

  private final Snapshots snapshots;
  private final boolean isStatic;
  private final Kind[] parameters;
  private final Kind result;
  private final Template entry;
  private final Template returned;
  private final Template threw;

  public CallText(String className, MethodInfo method, Snapshots snapshots) {
    this.snapshots = snapshots;
    isStatic = method.isStatic();
    result = Kind.of(method.returnType());
    parameters = new Kind[method.parameters().size()];
    String name = label(className, method);
    List<String> parts = new ArrayList<>();
    String before = name + "(";
    for (int i = 0; i < parameters.length; i++) {
      MethodInfo.Parameter parameter = method.parameters().get(i);
      parameters[i] = Kind.of(parameter.type());
      parts.add(before + (parameter.name() == null ? "" : parameter.name() + "="));
      before = ", ";
    }
    parts.add(parameters.length == 0 ? before + ")" : ")");
    entry = afterObject("> ", parts);
    returned =
        afterObject(
            "< ",
            result == Kind.VOID
                ? List.of(name + " (", " us)")
                : List.of(name + " = ", " (", " us)"));
    threw = afterObject("< ", List.of(name + " threw ", " (", " us)"));
  }

  /** Such as {@code Enemy.takeDamage}. */
  public static String label(String className, MethodInfo method) {
    return ClassNames.simple(className) + "." + (method.isConstructor() ? "new" : method.name());
  }

  public void storeEntry(Call call, @Nullable Object self, Values into) {
    into.template(entry);
    if (!isStatic) {
      snapshots.store(self, false, into);
    }
    for (int i = 0; i < parameters.length; i++) {
      storeArgument(call, i, true, into);
    }
  }

  public void storeExit(Call call, @Nullable Object self, long nanos, Values into) {
    Throwable thrown = call.thrown();
    into.template(thrown == null ? returned : threw);
    if (!isStatic) {
      snapshots.store(self, false, into);
    }
    if (thrown != null || result != Kind.VOID) {
      storeOutcome(call, true, into);
    }
    into.primitive(Kind.LONG, nanos / NANOS_PER_MICRO);
  }

  void storeArgument(Call call, int position, boolean quoteText, Values into) {
    if (parameters[position] == Kind.REFERENCE) {
      snapshots.store(call.reference(position), quoteText, into);
    } else {
      into.primitive(parameters[position], call.bits(position));
    }
  }

  /** What the call returned or threw. */
  void storeOutcome(Call call, boolean quoteText, Values into) {
    if (call.thrown() != null) {
      snapshots.store(call.thrown(), quoteText, into);
    } else if (result == Kind.VOID) {
      into.text("void");
    } else if (result == Kind.REFERENCE) {
      snapshots.store(call.result(), quoteText, into);
    } else {
      into.primitive(result, call.resultBits());
    }
  }

  Kind parameterKind(int position) {
    return parameters[position];
  }

  int parameterCount() {
    return parameters.length;
  }

  Kind resultKind() {
    return result;
  }

  private Template afterObject(String arrow, List<String> rest) {
    List<String> parts = new ArrayList<>(rest);
    parts.set(0, (isStatic ? arrow : " ") + parts.get(0));
    if (!isStatic) {
      parts.add(0, arrow);
    }
    return new Template(parts);
  }
}
