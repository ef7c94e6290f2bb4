package dev.catwalk.runtime.field;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.frame.GameThread;
import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.member.Members;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.value.Converter;
import dev.catwalk.runtime.value.Literal;
import dev.catwalk.runtime.value.Types;
import dev.catwalk.runtime.value.ValuePrinter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers {@code set}. Every value is checked before the first is written. */
public final class FieldWriter {
  private static final int MAX_LISTED = 20;

  private final Subjects subjects;
  private final Layouts layouts;
  private final Members members;
  private final ClassFiles classFiles;
  private final Converter converter;
  private final ValuePrinter printer;
  private final GameThread gameThread;
  private final Defaults defaults;

  private record Write(String name, Object holder, FieldSlot field) {}

  public FieldWriter(
      Subjects subjects,
      Layouts layouts,
      Members members,
      ClassFiles classFiles,
      Converter converter,
      ValuePrinter printer,
      GameThread gameThread,
      Defaults defaults) {
    this.subjects = subjects;
    this.layouts = layouts;
    this.members = members;
    this.classFiles = classFiles;
    this.converter = converter;
    this.printer = printer;
    this.gameThread = gameThread;
    this.defaults = defaults;
  }

  public String set(String what, String path, String value) {
    List<String> steps = List.of(path.split("\\.", -1));
    Subject subject = subjects.resolve(what, steps.get(0));
    FieldSlot first = fieldOf(subject.type(), steps.get(0));
    boolean ofClass = subject.object() == null;
    String asDefault =
        (ofClass || first.isStatic()) && steps.size() == 1
            ? defaults.set(subject.type(), first, value)
            : null;
    if (asDefault != null) {
      return asDefault;
    }
    List<Write> writes = new ArrayList<>();
    if (first.isStatic()) {
      writes.add(
          follow(subject.name(), subject.type(), FieldReader.requireInitialised(first), steps));
    } else {

      for (Subject each :
          ofClass ? subjects.instancesOf(subject.type().getName()) : List.of(subject)) {
        if (subject.type().isInstance(each.object())) {
          writes.add(follow(each.name(), requireNonNull(each.object()), first, steps));
        }
      }
    }
    String answer = apply(writes, path, value);
    if (!ofClass) {
      defaults.noteSet(requireNonNull(subject.object()), subject.name(), first);
    }
    return answer;
  }

  private String apply(List<Write> writes, String path, String text) {
    Map<Class<?>, Function<@Nullable Object, @Nullable Object>> makers = new HashMap<>();
    @Nullable Object[] values = new Object[writes.size()];
    for (int i = 0; i < values.length; i++) {
      FieldSlot field = writes.get(i).field;
      values[i] =
          makers
              .computeIfAbsent(field.owner(), owner -> maker(field, text))
              .apply(field.read(writes.get(i).holder));
    }
    @Nullable Object[] old = new Object[values.length];
    gameThread.write(
        values.length,
        i -> {
          Write write = writes.get(i);
          old[i] = write.field.read(write.holder);
          write.field.write(write.holder, values[i]);
        });
    StringJoiner answer =
        new StringJoiner("\n").setEmptyValue("No object is alive. Nothing changed.");
    for (int i = 0; i < Math.min(values.length, MAX_LISTED); i++) {
      answer.add(
          Escapes.oneLine(writes.get(i).name)
              + "."
              + path
              + ": "
              + printer.print(old[i])
              + " -> "
              + printer.print(values[i]));
    }
    if (values.length > MAX_LISTED) {
      answer.add("... and " + (values.length - MAX_LISTED) + " more. To see them all, use getall.");
    }
    return answer.toString();
  }

  /** Makes a field's new value from its current one. */
  private Function<@Nullable Object, @Nullable Object> maker(FieldSlot field, String text) {
    Writability.check(field, classFiles);
    Type type = Types.of(field);
    Literal literal = Converter.parse(text, type);
    if (Converter.isImmutable(type)) {
      Object shared = converter.convert(literal, type, null);
      return current -> shared;
    } else if (literal instanceof Literal.Text name
        && !name.text().equals("null")
        && !Types.isContainer(type)) {
      Subject other = subjects.resolve(name.text(), "");
      if (!Types.raw(type).isInstance(other.object())) {
        throw new IllegalArgumentException(
            other.name() + " is not a " + Types.raw(type).getName() + ".");
      }
      return current -> other.object();
    }
    return current -> converter.convert(literal, type, current);
  }

  private Write follow(String name, Object root, FieldSlot first, List<String> steps) {
    Object holder = root;
    FieldSlot field = first;
    for (String step : steps.subList(1, steps.size())) {
      holder = field.kind() == Kind.REFERENCE ? field.reference(holder) : null;
      if (holder == null) {
        throw new IllegalArgumentException(
            name + "'s " + field.name() + " holds no object, so it has no " + step + ".");
      }
      field = fieldOf(holder.getClass(), step);
    }
    return new Write(name, holder, field);
  }

  private FieldSlot fieldOf(Class<?> type, String name) {
    members.check(members.parse(name), List.of(type));
    FieldSlot field = layouts.find(type, name);
    if (field == null) {
      throw new IllegalArgumentException("Only a field can be set, and " + name + " is a call.");
    }
    return field;
  }
}
