package dev.catwalk.runtime.config;

import dev.catwalk.runtime.ini.IniEntry;
import dev.catwalk.runtime.ini.IniFile;
import dev.catwalk.runtime.value.Literal;
import dev.catwalk.runtime.value.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;

/** What {@code set} has changed since the last {@code config save}. It is the strongest layer. */
final class UnsavedValues {
  private final List<Value> values = new CopyOnWriteArrayList<>();

  /**
   * The value of one key, in its printed form.
   *
   * @param object empty for the class's own section
   */
  record Value(String file, Class<?> type, String object, Property property, String text) {
    String section() {
      return (object + " " + type.getName()).strip();
    }

    boolean isSetBy(IniEntry line) {
      return Sections.isSameKey(line, type, object, property.name());
    }

    /** A list is cleared and then filled, so that no weaker layer shows through. */
    List<IniEntry> lines() {
      IniEntry plain =
          new IniEntry(
              section(), IniEntry.Operation.SET, property.name(), -1, text, Sections.UNSAVED, 0);
      if (!Types.isContainer(property.type())) {
        return List.of(plain);
      }
      List<IniEntry> lines = new ArrayList<>(List.of(plain.with(IniEntry.Operation.CLEAR, "")));
      if (Literal.parse(text) instanceof Literal.Group group) {
        group
            .items()
            .forEach(
                item -> lines.add(plain.with(IniEntry.Operation.ADD, item.value().toString())));
      }
      return lines;
    }
  }

  void put(Value value) {
    values.removeIf(
        old -> old.section().equals(value.section()) && old.property.equals(value.property));
    values.add(value);
  }

  List<Value> all() {
    return List.copyOf(values);
  }

  void remove(Predicate<Value> gone) {
    values.removeIf(gone);
  }

  /** The files with these values on top. */
  static Function<String, IniFile> over(Function<String, IniFile> files, List<Value> values) {
    return name -> {
      IniFile layers = files.apply(name);
      List<IniEntry> entries = new ArrayList<>(layers.entries());
      values.stream()
          .filter(value -> value.file.equals(name))
          .forEach(value -> entries.addAll(value.lines()));
      return new IniFile(entries, layers.problems());
    };
  }
}
