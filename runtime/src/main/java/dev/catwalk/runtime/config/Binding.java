package dev.catwalk.runtime.config;

import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.probe.ClassPattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code bind} rule says.
 *
 * @param fields null for every plain field that the class declares
 */
record Binding(
    ClassPattern pattern,
    @Nullable String file,
    @Nullable List<String> fields,
    List<String> globals,
    boolean perObject) {
  static final String DEFAULT_FILE = "Game";

  static Binding parse(Arguments arguments) {
    String file = arguments.option("file");
    if (file != null && !file.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '_')) {
      throw new IllegalArgumentException(
          "file= takes a name such as Game, which stands for DefaultGame.ini.");
    }
    String fields = arguments.option("fields");
    String globals = arguments.option("global");
    return new Binding(
        new ClassPattern(arguments.value(0)),
        file,
        fields == null && globals == null ? null : names(fields),
        names(globals),
        arguments.has("perobject"));
  }

  List<String> namedFields() {
    List<String> all = new ArrayList<>(globals);
    all.addAll(fields == null ? List.of() : fields);
    return all;
  }

  private static List<String> names(@Nullable String list) {
    return list == null || list.equals("none")
        ? List.of()
        : Arrays.stream(list.split(",", -1)).map(String::strip).toList();
  }
}
