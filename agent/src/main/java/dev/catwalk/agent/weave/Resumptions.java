package dev.catwalk.agent.weave;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Kotlin resumes a suspend function by calling it again, with zeros for arguments and its own
 * continuation, whose label it has made negative. That is no new call.
 */
final class Resumptions {
  private Resumptions() {}

  /**
   * Code that jumps to {@code resumed} in that case, and otherwise to {@code called} or runs out.
   * It is empty for a method that never resumes.
   */
  static InsnList test(MethodNode method, LabelNode resumed, LabelNode called) {
    InsnList code = new InsnList();
    FieldInsnNode label = labelOf(method);
    if (label != null) {
      int slots = Type.getArgumentsAndReturnSizes(method.desc) >> 2;
      int continuation = slots - ((method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 2);
      code.add(new VarInsnNode(Opcodes.ALOAD, continuation));
      code.add(new TypeInsnNode(Opcodes.INSTANCEOF, label.owner));
      code.add(new JumpInsnNode(Opcodes.IFEQ, called));
      code.add(new VarInsnNode(Opcodes.ALOAD, continuation));
      code.add(new TypeInsnNode(Opcodes.CHECKCAST, label.owner));
      code.add(new FieldInsnNode(Opcodes.GETFIELD, label.owner, label.name, label.desc));
      code.add(new JumpInsnNode(Opcodes.IFLT, resumed));
    }
    return code;
  }

  /** The function starts with the same test, so its first field is the label. */
  private static @Nullable FieldInsnNode labelOf(MethodNode method) {
    if (method.desc.endsWith("Lkotlin/coroutines/Continuation;)Ljava/lang/Object;")) {
      String tested = null;
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction.getOpcode() == Opcodes.INSTANCEOF) {
          tested = ((TypeInsnNode) instruction).desc;
        } else if (instruction instanceof FieldInsnNode field && field.owner.equals(tested)) {
          return field.name.equals("label") && field.desc.equals("I") ? field : null;
        }
      }
    }
    return null;
  }
}
