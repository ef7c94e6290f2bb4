package dev.catwalk.runtime.field;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.frame.GameThread;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.member.Member;
import dev.catwalk.runtime.member.Members;
import dev.catwalk.runtime.member.Unread;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.text.Table;
import dev.catwalk.runtime.value.ValuePrinter;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers {@code get}, {@code getall} and {@code obj dump}. */
public final class FieldReader {
  private static final int MAX_ROWS = 1000;

  private final Subjects subjects;
  private final Layouts layouts;
  private final Members members;
  private final ValuePrinter printer;
  private final GameThread gameThread;
  private final Defaults defaults;

  public FieldReader(
      Subjects subjects,
      Layouts layouts,
      Members members,
      ValuePrinter printer,
      GameThread gameThread,
      Defaults defaults) {
    this.subjects = subjects;
    this.layouts = layouts;
    this.members = members;
    this.printer = printer;
    this.gameThread = gameThread;
    this.defaults = defaults;
  }

  public String get(String what, String path) {
    String[] steps = path.split("\\.", 2);
    Subject subject = subjects.resolve(what, steps[0]);
    Member member = members.parse(path);
    members.check(member, List.of(subject.type()));
    String prefix = Escapes.oneLine(subject.name()) + "." + path + " = ";
    if (subject.object() != null) {
      return prefix + values(member, List.of(subject.object()))[0];
    }
    FieldSlot field = layouts.find(subject.type(), steps[0]);
    if (field != null && field.isStatic()) {
      Object value = requireInitialised(field).read(subject.type());
      boolean whole = steps.length == 1 || value == null;
      return prefix
          + (whole ? printer.print(value) : values(members.parse(steps[1]), List.of(value))[0]);
    }
    String byDefault =
        field == null || steps.length > 1 ? null : defaults.describe(subject.type(), field);
    if (byDefault == null) {
      throw new IllegalArgumentException(
          "Each "
              + subject.name()
              + " has its own "
              + path
              + ". Name an object, or try: getall "
              + what
              + " "
              + path);
    }
    return prefix + byDefault;
  }

  public String getAll(String className, String path, boolean all) {
    List<Subject> instances = subjects.instancesOf(className);
    instances.removeIf(subject -> subject.object() == null);
    Member member = members.parse(path);
    members.check(member, instances.stream().<Class<?>>map(Subject::type).distinct().toList());
    List<Subject> shown =
        instances.subList(0, all ? instances.size() : Math.min(instances.size(), MAX_ROWS));
    String[] values = values(member, shown.stream().map(s -> requireNonNull(s.object())).toList());
    Table table = new Table("Object", path);
    for (int i = 0; i < values.length; i++) {
      table.add(shown.get(i).name(), values[i]);
    }
    int missing = instances.size() - shown.size();
    return table
        + "\n"
        + Plural.of(instances.size(), "object")
        + (missing == 0 ? "" : ", " + missing + " not shown. To see them, add: all");
  }

  /** An object's fields by declaring class, its own class first. */
  public String dump(String what) {
    Subject subject = subjects.resolve(what, "");
    StringJoiner lines = new StringJoiner("\n").add(Escapes.oneLine(subject.name()));
    for (Class<?> owner = subject.type(); owner != null; owner = owner.getSuperclass()) {
      Table fields = new Table("", owner.getName(), "");
      boolean any = false;
      for (FieldSlot field : layouts.declaredBy(owner)) {
        String value = dumped(field, subject);
        if (value != null) {
          String type = (field.isStatic() ? "static " : "") + ClassNames.simple(field.type());
          fields.add("", "  " + type + " " + field.name(), value);
          any = true;
        }
      }
      if (any) {
        lines.add(fields.toString());
      }
    }
    return lines.toString();
  }

  static FieldSlot requireInitialised(FieldSlot field) {
    if (!Layouts.isInitialised(field.owner())) {
      throw new IllegalStateException(
          field.owner().getName()
              + " is not initialised yet. Try again once the game has used it.");
    }
    return field;
  }

  /** Null for a field that is left out: a constant, or one that a class does not have. */
  private @Nullable String dumped(FieldSlot field, Subject subject) {
    if (field.isStatic()) {
      return Modifier.isFinal(field.modifiers()) ? null : printer.print(field.read(subject.type()));
    }
    Object object = subject.object();
    return object == null
        ? defaults.describe(subject.type(), field)
        : printer.print(field.read(object));
  }

  private String[] values(Member member, List<Object> objects) {
    @Nullable Object[] values =
        objects.stream().map(object -> member.read(object, false)).toArray();
    int[] needCalls =
        IntStream.range(0, values.length).filter(i -> values[i] == Unread.NEEDS_CALL).toArray();
    gameThread.forEach(
        needCalls.length, i -> values[needCalls[i]] = member.read(objects.get(needCalls[i]), true));
    return Arrays.stream(values).map(printer::print).toArray(String[]::new);
  }
}
