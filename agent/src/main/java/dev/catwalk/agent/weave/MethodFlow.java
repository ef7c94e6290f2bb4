package dev.catwalk.agent.weave;

import dev.catwalk.runtime.probe.MethodInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Where a method's body starts and returns, and the types that the verifier sees there. */
final class MethodFlow {
  private final Map<AbstractInsnNode, @Nullable FrameNode> returns = new LinkedHashMap<>();
  private final boolean hasFrames;
  private final @Nullable AbstractInsnNode superCall;
  private @Nullable FrameNode entry;
  private boolean keepsArguments = true;

  MethodFlow(String owner, int classVersion, MethodNode method) {
    hasFrames = classVersion >= Opcodes.V1_6 && !hasSubroutines(method);
    superCall = method.name.equals(MethodInfo.CONSTRUCTOR) ? findSuperCall(method) : null;
    AnalyzerAdapter types =
        new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
    List<Object> arguments = List.copyOf(types.locals);
    entry = frameOf(types);
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN) {
        returns.put(instruction, frameOf(types));
      }
      if (hasFrames) {
        instruction.accept(types);
      }
      if (instruction.equals(superCall)) {
        entry = frameOf(types);
        keepsArguments = types.locals == null || stillHolds(types.locals, arguments);
      }
    }
  }

  static boolean isWide(Object frameType) {
    return Opcodes.LONG.equals(frameType) || Opcodes.DOUBLE.equals(frameType);
  }

  boolean hasFrames() {
    return hasFrames;
  }

  /** A constructor's call of {@code super()} or {@code this()}; null in any other method. */
  @Nullable AbstractInsnNode superCall() {
    return superCall;
  }

  boolean keepsArguments() {
    return keepsArguments;
  }

  Set<AbstractInsnNode> returns() {
    return returns.keySet();
  }

  @Nullable FrameNode frameAtEntry() {
    return entry;
  }

  @Nullable FrameNode frameBefore(AbstractInsnNode exit) {
    return returns.get(exit);
  }

  /** Null where the types are unknown, or where an object is still under construction. */
  private @Nullable FrameNode frameOf(AnalyzerAdapter types) {
    if (!hasFrames || types.locals == null) {
      return null;
    }
    Object[] locals = toFrameTypes(types.locals);
    Object[] stack = toFrameTypes(types.stack);
    return locals == null || stack == null
        ? null
        : new FrameNode(Opcodes.F_NEW, locals.length, locals, stack.length, stack);
  }

  private static Object @Nullable [] toFrameTypes(List<Object> slots) {
    List<Object> types = new ArrayList<>();
    for (int i = 0; i < slots.size(); i += isWide(slots.get(i)) ? 2 : 1) {
      if (slots.get(i) instanceof org.objectweb.asm.Label) {
        return null;
      }
      types.add(slots.get(i));
    }
    return types.toArray();
  }

  private static boolean stillHolds(List<Object> locals, List<Object> arguments) {
    for (int i = 1; i < arguments.size(); i++) {
      Object now = i < locals.size() ? locals.get(i) : Opcodes.TOP;
      boolean isReference = now instanceof String || Opcodes.NULL.equals(now);
      if (arguments.get(i) instanceof String ? !isReference : !now.equals(arguments.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** The one constructor call that no NEW stands for. */
  private static AbstractInsnNode findSuperCall(MethodNode constructor) {
    List<AbstractInsnNode> found = new ArrayList<>();
    int unconstructed = 0;
    for (AbstractInsnNode instruction : constructor.instructions) {
      if (instruction.getOpcode() == Opcodes.NEW) {
        unconstructed++;
      } else if (instruction instanceof MethodInsnNode call
          && call.name.equals(MethodInfo.CONSTRUCTOR)) {
        if (unconstructed == 0) {
          found.add(call);
        } else {
          unconstructed--;
        }
      }
    }
    if (found.size() != 1) {
      throw new IllegalArgumentException("it calls super() in " + found.size() + " places");
    }
    return found.get(0);
  }

  private static boolean hasSubroutines(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction.getOpcode() == Opcodes.JSR) {
        return true;
      }
    }
    return false;
  }
}
