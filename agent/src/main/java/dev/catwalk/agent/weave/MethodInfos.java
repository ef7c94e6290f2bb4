package dev.catwalk.agent.weave;

import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.MethodInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** Describes a method of a class file to the runtime. */
final class MethodInfos {
  private MethodInfos() {}

  static MethodInfo of(MethodNode method) {
    boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
    List<MethodInfo.Parameter> parameters = new ArrayList<>();
    int slot = isStatic ? 0 : 1;
    for (Type type : Type.getArgumentTypes(method.desc)) {
      String name = parameterName(method, parameters.size(), slot);
      parameters.add(new MethodInfo.Parameter(name, type.getClassName()));
      slot += type.getSize();
    }
    return new MethodInfo(
        method.name,
        method.desc,
        isStatic,
        !isStatic && (method.access & Opcodes.ACC_PRIVATE) == 0 && !method.name.startsWith("<"),
        parameters,
        Type.getReturnType(method.desc).getClassName(),
        instructions(method).size() == 1);
  }

  /** Such as {@code a.B#hit(int, Actor)}. */
  static String label(String className, MethodInfo method) {
    StringJoiner types = new StringJoiner(", ", "(", ")");
    for (MethodInfo.Parameter parameter : method.parameters()) {
      types.add(ClassNames.withoutPackage(parameter.type()));
    }
    return className + "#" + (method.isConstructor() ? "new" : method.name()) + types;
  }

  /** Without labels, line numbers and frames. */
  static List<AbstractInsnNode> instructions(MethodNode method) {
    List<AbstractInsnNode> real = new ArrayList<>();
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction.getOpcode() >= 0) {
        real.add(instruction);
      }
    }
    return real;
  }

  private static @Nullable String parameterName(MethodNode method, int position, int slot) {
    if (method.parameters != null && position < method.parameters.size()) {
      String name = method.parameters.get(position).name;
      if (name != null) {
        return name;
      }
    }
    if (method.localVariables != null) {
      for (LocalVariableNode variable : method.localVariables) {
        if (variable.index == slot) {
          return variable.name;
        }
      }
    }
    return null;
  }
}
