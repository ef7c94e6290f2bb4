package dev.catwalk.agent.weave;

import dev.catwalk.agent.bridge.CatwalkBridge2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Wraps one method in calls of the bridge. It edits the stack map frames itself, because computing
 * them anew would load classes.
 *
 * <p>The branches around the calls only save time, so they are left out where no frame is known.
 */
final class ProbeInserter {
  private static final String BRIDGE = Type.getInternalName(CatwalkBridge2.class);
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String TARGET = Type.getInternalName(Function.class);
  private static final int EXTRA_STACK = 4;

  private final MethodNode method;
  private final MethodFlow flow;
  private final int token;
  private final int self;

  /** Refuses a method that cannot be woven, before anything is changed. */
  ProbeInserter(String owner, int classVersion, MethodNode method) {
    this.method = method;
    this.flow = new MethodFlow(owner, classVersion, method);
    this.token = method.maxLocals;
    this.self = token + 1;
  }

  void insert(int site, boolean passArguments) {
    if (passArguments && !flow.keepsArguments()) {
      throw new IllegalArgumentException("it overwrites its arguments before it calls super()");
    }
    InsnList code = method.instructions;
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof FrameNode frame) {
        frame.local = withOurLocals(frame.local);
      }
    }
    for (AbstractInsnNode exit : flow.returns()) {
      code.insertBefore(exit, onReturn(flow.frameBefore(exit)));
    }
    LabelNode start = new LabelNode();
    InsnList entry = onEntry(site, passArguments, start);
    AbstractInsnNode superCall = flow.superCall();
    if (superCall == null) {
      code.insert(entry);
    } else {
      code.insert(superCall, entry);
    }
    for (int local : new int[] {token, self}) {
      code.insert(new VarInsnNode(Opcodes.ASTORE, local));
      code.insert(new InsnNode(Opcodes.ACONST_NULL));
    }
    addHandler(start);
    method.maxLocals += 2;
    method.maxStack += EXTRA_STACK;
  }

  private InsnList onEntry(int site, boolean passArguments, LabelNode start) {
    InsnList code = new InsnList();
    FrameNode frame = flow.frameAtEntry();
    int local = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    if (frame == null) {
      code.add(new LdcInsnNode(site));
      loadSelf(local, code);
      code.add(bridge("begin", "(I" + OBJECT + ")" + OBJECT));
    } else {
      skipResumption(frame, start, code);
      code.add(new LdcInsnNode(site));
      code.add(bridge("target", "(I)L" + TARGET + ";"));
      code.add(new InsnNode(Opcodes.DUP));
      code.add(new VarInsnNode(Opcodes.ASTORE, token));
      code.add(new JumpInsnNode(Opcodes.IFNULL, start));
      code.add(new VarInsnNode(Opcodes.ALOAD, token));
      loadSelf(local, code);
      code.add(
          new MethodInsnNode(
              Opcodes.INVOKEINTERFACE, TARGET, "apply", "(" + OBJECT + ")" + OBJECT, true));
    }
    code.add(new VarInsnNode(Opcodes.ASTORE, token));
    if (passArguments) {
      if (frame != null) {
        code.add(new VarInsnNode(Opcodes.ALOAD, token));
        code.add(new JumpInsnNode(Opcodes.IFNULL, start));
      }
      enterWithArguments(local, code);
    }
    join(code, start, frame);
    // Two frames may not share an offset, and the body may start with one.
    code.add(new InsnNode(Opcodes.NOP));
    return code;
  }

  private void skipResumption(FrameNode frame, LabelNode start, InsnList code) {
    LabelNode called = new LabelNode();
    InsnList resumption = Resumptions.test(method, start, called);
    if (resumption.size() > 0) {
      code.add(resumption);
      join(
          code,
          called,
          new FrameNode(
              Opcodes.F_NEW, frame.local.size(), frame.local.toArray(), 0, new Object[0]));
    }
  }

  /** Keeps a copy for the exit, since the method may overwrite {@code this}. */
  private void loadSelf(int firstArgument, InsnList code) {
    if (firstArgument > 0) {
      code.add(new VarInsnNode(Opcodes.ALOAD, 0));
      code.add(new VarInsnNode(Opcodes.ASTORE, self));
    }
    code.add(new VarInsnNode(Opcodes.ALOAD, self));
  }

  private void enterWithArguments(int firstLocal, InsnList code) {
    int local = firstLocal;
    for (Type type : Type.getArgumentTypes(method.desc)) {
      code.add(new VarInsnNode(Opcodes.ALOAD, token));
      code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), local));
      String widened = widen(type, code);
      code.add(bridge("argument", "(" + OBJECT + widened + ")V"));
      local += type.getSize();
    }
    code.add(new VarInsnNode(Opcodes.ALOAD, token));
    code.add(new VarInsnNode(Opcodes.ALOAD, self));
    code.add(bridge("enter", "(" + OBJECT + OBJECT + ")" + OBJECT));
    code.add(new VarInsnNode(Opcodes.ASTORE, token));
  }

  private InsnList onReturn(@Nullable FrameNode frame) {
    InsnList code = new InsnList();
    LabelNode done = new LabelNode();
    if (frame != null) {
      code.add(new VarInsnNode(Opcodes.ALOAD, token));
      code.add(new JumpInsnNode(Opcodes.IFNULL, done));
    }
    Type type = Type.getReturnType(method.desc);
    if (type.getSize() == 0) {
      code.add(new InsnNode(Opcodes.LCONST_0));
    } else {
      code.add(new InsnNode(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
    }
    String widened = widen(type, code);
    callExit(code, "returned", widened);
    join(code, done, frame);
    return code;
  }

  /** It comes last in the table, so the method's own handlers are tried first. */
  private void addHandler(LabelNode start) {
    InsnList code = method.instructions;
    LabelNode handler = new LabelNode();
    Object[] stack = {"java/lang/Throwable"};
    FrameNode frame = new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, stack);
    join(code, handler, flow.hasFrames() ? frame : null);
    code.add(new InsnNode(Opcodes.DUP));
    callExit(code, "threw", "Ljava/lang/Throwable;");
    code.add(new InsnNode(Opcodes.ATHROW));
    method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
  }

  private void callExit(InsnList code, String name, String valueType) {
    code.add(new VarInsnNode(Opcodes.ALOAD, token));
    code.add(new VarInsnNode(Opcodes.ALOAD, self));
    code.add(bridge(name, "(" + valueType + OBJECT + OBJECT + ")V"));
  }

  private void join(InsnList code, LabelNode label, @Nullable FrameNode frame) {
    code.add(label);
    if (frame != null) {
      frame.local = withOurLocals(frame.local);
      code.add(frame);
    }
  }

  private List<Object> withOurLocals(List<Object> locals) {
    List<Object> extended = new ArrayList<>(locals);
    int slots = 0;
    for (Object local : locals) {
      slots += MethodFlow.isWide(local) ? 2 : 1;
    }
    extended.addAll(Collections.nCopies(token - slots, Opcodes.TOP));
    extended.addAll(Collections.nCopies(2, "java/lang/Object"));
    return extended;
  }

  /** Converts the value on the stack to a long, a double or an Object, and says which. */
  private static String widen(Type type, InsnList code) {
    switch (type.getSort()) {
      case Type.OBJECT, Type.ARRAY -> {
        return OBJECT;
      }
      case Type.FLOAT -> code.add(new InsnNode(Opcodes.F2D));
      case Type.DOUBLE, Type.LONG, Type.VOID -> {}
      default -> code.add(new InsnNode(Opcodes.I2L));
    }
    return type.getSort() == Type.FLOAT || type.getSort() == Type.DOUBLE ? "D" : "J";
  }

  private static MethodInsnNode bridge(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, BRIDGE, name, descriptor, false);
  }
}
