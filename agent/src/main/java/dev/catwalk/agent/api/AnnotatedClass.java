package dev.catwalk.agent.api;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.command.Word;
import dev.catwalk.runtime.probe.MethodInfo;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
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

  private static String nameOf(MethodNode method) {
    return method.name.equals(MethodInfo.CONSTRUCTOR) ? "new" : method.name;
  }
}
