package dev.catwalk.agent.weave;

import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.member.ClassFiles.FieldDeclaration;
import dev.catwalk.runtime.probe.MethodInfo;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Answers from class files, so that no class is loaded or initialised. */
public final class ClassFileReader implements ClassFiles {
  /** An empty class if there is no class file. */
  static ClassNode read(String className, @Nullable ClassLoader loader) {
    ClassNode node = new ClassNode();
    byte[] bytes = ClassBytes.of(className, loader);
    if (bytes != null) {
      new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
    }
    return node;
  }

  @Override
  public List<FieldDeclaration> fieldsOf(Class<?> type) {
    return read(type.getName(), type.getClassLoader()).fields.stream()
        .map(
            f ->
                new FieldDeclaration(
                    f.name, Type.getType(f.desc).getClassName(), f.access, f.value != null))
        .toList();
  }

  @Override
  public List<MethodInfo> methodsOf(Class<?> type) {
    ClassNode file = read(type.getName(), type.getClassLoader());
    Stream<MethodInfo> filed =
        file.methods.stream()
            .filter(
                method ->
                    ClassRewriter.isWeavable(method.access & ~Opcodes.ACC_ABSTRACT, method.name))
            .map(MethodInfos::of);
    return Stream.concat(filed, MergedMethods.of(type, file).stream()).toList();
  }

  @Override
  public @Nullable String fieldReturnedBy(Method getter) {
    Class<?> owner = getter.getDeclaringClass();
    ClassNode file = read(owner.getName(), owner.getClassLoader());
    for (MethodNode method : file.methods) {
      if (method.name.equals(getter.getName())
          && method.desc.equals(Type.getMethodDescriptor(getter))) {
        List<AbstractInsnNode> code = MethodInfos.instructions(method);
        code.removeIf(instruction -> instruction.getOpcode() == Opcodes.CHECKCAST);
        if (code.size() == 3
            && code.get(0).getOpcode() == Opcodes.ALOAD
            && code.get(1) instanceof FieldInsnNode field
            && field.owner.equals(Type.getInternalName(owner))
            && !MergedMethods.mayHaveChanged(getter, method, file)) {
          return field.name;
        }
      }
    }
    return null;
  }
}
