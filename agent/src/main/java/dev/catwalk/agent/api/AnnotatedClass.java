package dev.catwalk.agent.api;

import dev.catwalk.api.Phase;
import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Word;
import dev.catwalk.runtime.lifecycle.Phases;
import dev.catwalk.runtime.probe.MethodInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Spells out a class's annotations as the commands that they stand for. */
final class AnnotatedClass {
  private final ClassNode node;
  private final String name;

  AnnotatedClass(byte[] classFile) {
    node = new ClassNode();
    new ClassReader(classFile).accept(node, ClassReader.SKIP_CODE);
    name = node.name.replace('/', '.');
  }

  /** The arguments of a {@code trace} rule, by the method's name. */
  Map<String, String> traces() {
    Map<String, String> traces = new LinkedHashMap<>();
    for (MethodNode method : node.methods) {
      Map<String, String> traced = new Annotations(method.visibleAnnotations).get("Traced");
      if (traced != null) {
        String methodName = nameOf(method);
        StringJoiner rule = new StringJoiner(" ").add(name + "#" + methodName);
        traced.computeIfPresent("verbosity", (key, level) -> Verbosity.valueOf(level).toString());
        traced.forEach((key, value) -> rule.add(new Word(key, value).toString()));
        traces.put(methodName, rule.toString());
      }
    }
    return traces;
  }

  /** The options of a {@code track} rule, or null if nothing asks for one. */
  @Nullable Map<String, String> trackOptions() {
    Map<String, String> options = new LinkedHashMap<>();
    for (FieldNode field : node.fields) {
      addRelations(new Annotations(field.visibleAnnotations), field.name, options);
    }
    for (MethodNode method : node.methods) {
      Annotations annotations = new Annotations(method.visibleAnnotations);
      addRelations(annotations, method.name + "()", options);
      Map<String, String> phase = annotations.get("Lifecycle");
      if (phase != null) {
        String option = Phases.option(Phase.valueOf(Objects.requireNonNull(phase.get("value"))));
        addToList(option, nameOf(method), options);
      }
    }
    return options.isEmpty() && !new Annotations(node.visibleAnnotations).has("Tracked")
        ? null
        : options;
  }

  /** The arguments of a {@code bind} rule, or null if nothing asks for one. */
  @Nullable String binding() {
    Map<String, String> options = new LinkedHashMap<>();
    for (FieldNode field : node.fields) {
      Annotations annotations = new Annotations(field.visibleAnnotations);
      if (annotations.has("Config") || annotations.has("GlobalConfig")) {
        addToList(annotations.has("GlobalConfig") ? "global" : "fields", field.name, options);
      }
    }
    Map<String, String> file = new Annotations(node.visibleAnnotations).get("ConfigFile");
    if (file == null && options.isEmpty()) {
      return null;
    } else if (file != null) {
      options.putIfAbsent("fields", "none");
      options.put("file", file.getOrDefault("value", "Game"));
    }
    boolean perObject = file != null && Boolean.parseBoolean(file.get("perObject"));
    return new Arguments(List.of(name), options, perObject ? Set.of("perobject") : Set.of())
        .toString();
  }

  private static void addRelations(
      Annotations annotations, String member, Map<String, String> options) {
    if (annotations.has("Name")) {
      options.putIfAbsent("name", member);
    }
    if (annotations.has("Outer")) {
      addToList("outer", member, options);
    }
  }

  private static void addToList(String option, String item, Map<String, String> options) {
    options.merge(
        option,
        item,
        (list, more) -> List.of(list.split(",", -1)).contains(more) ? list : list + "," + more);
  }

  private static String nameOf(MethodNode method) {
    return method.name.equals(MethodInfo.CONSTRUCTOR) ? "new" : method.name;
  }
}
