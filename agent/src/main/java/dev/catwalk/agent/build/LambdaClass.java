package dev.catwalk.agent.build;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class that {@code LambdaMetafactory.metafactory} would make for one call site. */
final class LambdaClass {
  private static final String FACTORY = "create";
  private static final String ONLY = "ONLY";
  private static final Type OBJECT = Type.getType(Object.class);
  private static final Method PLAIN_CONSTRUCTOR = new Method("<init>", "()V");

  private final ClassNode node = new ClassNode();
  private final Type self;
  private final InvokeDynamicInsnNode site;
  private final Type[] captured;
  private final Method constructor;

  LambdaClass(String name, InvokeDynamicInsnNode site) {
    this.site = site;
    self = Type.getObjectType(name);
    captured = Type.getArgumentTypes(site.desc);
    constructor = new Method("<init>", Type.VOID_TYPE, captured);
  }

  static boolean canReplace(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        && site.bsm.getName().equals("metafactory");
  }

  /** Does to the stack what the call site did, so the caller's frames stay valid. */
  MethodInsnNode creation() {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, self.getInternalName(), FACTORY, site.desc);
  }

  ClassNode generate() {
    String[] implemented = {Type.getReturnType(site.desc).getInternalName()};
    node.visit(
        Opcodes.V17,
        ACC_FINAL | ACC_SYNTHETIC,
        self.getInternalName(),
        null,
        OBJECT.getInternalName(),
        implemented);
    addConstructor();
    addFactory();
    addCall((Type) site.bsmArgs[0], (Handle) site.bsmArgs[1], (Type) site.bsmArgs[2]);
    return node;
  }

  private void addConstructor() {
    GeneratorAdapter code = method(ACC_PRIVATE, constructor);
    code.loadThis();
    code.invokeConstructor(OBJECT, PLAIN_CONSTRUCTOR);
    for (int i = 0; i < captured.length; i++) {
      node.visitField(ACC_PRIVATE | ACC_FINAL, "v" + i, captured[i].getDescriptor(), null, null);
      code.loadThis();
      code.loadArg(i);
      code.putField(self, "v" + i, captured[i]);
    }
    code.returnValue();
  }

  /** A lambda that captures nothing allocates nothing. */
  private void addFactory() {
    GeneratorAdapter code = method(ACC_STATIC, new Method(FACTORY, site.desc));
    if (captured.length > 0) {
      instantiate(code);
    } else {
      node.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, ONLY, self.getDescriptor(), null, null);
      GeneratorAdapter initialiser = method(ACC_STATIC, new Method("<clinit>", "()V"));
      instantiate(initialiser);
      initialiser.putStatic(self, ONLY, self);
      initialiser.returnValue();
      code.getStatic(self, ONLY, self);
    }
    code.returnValue();
  }

  private void instantiate(GeneratorAdapter code) {
    code.newInstance(self);
    code.dup();
    code.loadArgs();
    code.invokeConstructor(self, constructor);
  }

  /** The interface's method is {@code erased} in its class file, and {@code typed} at this site. */
  private void addCall(Type erased, Handle target, Type typed) {
    GeneratorAdapter code = method(ACC_PUBLIC, new Method(site.name, erased.getDescriptor()));
    Type owner = Type.getObjectType(target.getOwner());
    List<Type> taken = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    Type returned = Type.getReturnType(target.getDesc());
    int opcode = target.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
    switch (target.getTag()) {
      case Opcodes.H_INVOKESTATIC -> opcode = Opcodes.INVOKESTATIC;
      case Opcodes.H_NEWINVOKESPECIAL -> {
        opcode = Opcodes.INVOKESPECIAL;
        returned = owner;
        code.newInstance(owner);
        code.dup();
      }
      default -> taken.add(0, owner);
    }
    for (int i = 0; i < captured.length; i++) {
      code.loadThis();
      code.getField(self, "v" + i, captured[i]);
    }
    for (int i = 0; i < erased.getArgumentCount(); i++) {
      Type given = typed.getArgumentTypes()[i];
      code.loadArg(i);
      convert(code, erased.getArgumentTypes()[i], given);
      convert(code, given, taken.get(captured.length + i));
    }
    code.visitMethodInsn(
        opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    // A void method may leave the result on its stack.
    if (erased.getReturnType().getSort() != Type.VOID) {
      convert(code, returned, typed.getReturnType());
    }
    code.returnValue();
  }

  private static void convert(GeneratorAdapter code, Type from, Type to) {
    if (isPrimitive(from) && isPrimitive(to)) {
      code.cast(from, to);
    } else if (isPrimitive(from)) {
      code.valueOf(from);
    } else if (isPrimitive(to) && from.equals(Type.getType(Character.class))) {
      code.unbox(Type.CHAR_TYPE);
      code.cast(Type.CHAR_TYPE, to);
    } else if (isPrimitive(to)) {
      code.unbox(to);
    } else if (!from.equals(to)) {
      code.checkCast(to);
    }
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }

  private GeneratorAdapter method(int access, Method method) {
    return new GeneratorAdapter(access, method, null, null, node);
  }
}
