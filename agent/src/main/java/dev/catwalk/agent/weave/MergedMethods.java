package dev.catwalk.agent.weave;

import dev.catwalk.runtime.probe.MethodInfo;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** What a loader such as Mixin's has put into a class, and its class file therefore lacks. */
final class MergedMethods {
  private MergedMethods() {}

  static List<MethodInfo> of(Class<?> type, ClassNode file) {
    Set<String> filed = new HashSet<>();
    for (MethodNode method : file.methods) {
      filed.add(method.name + method.desc);
    }
    List<MethodInfo> merged = new ArrayList<>();
    try {
      for (Method method : type.getDeclaredMethods()) {
        String descriptor = Type.getMethodDescriptor(method);
        if (!filed.contains(method.getName() + descriptor)
            && ClassRewriter.isWeavable(
                method.getModifiers() & ~Opcodes.ACC_ABSTRACT, method.getName())) {
          merged.add(
              MethodInfos.of(
                  new MethodNode(
                      Opcodes.ASM9,
                      method.getModifiers(),
                      method.getName(),
                      descriptor,
                      null,
                      null)));
        }
      }
    } catch (LinkageError missingOptionalType) {
      // The class file is all there is to go by.
    }
    return merged;
  }

  /** Mixin adds a method for each injection, and annotates one that it overwrites. */
  static boolean mayHaveChanged(Method loaded, MethodNode filed, ClassNode file) {
    return (filed.visibleAnnotations == null && loaded.getDeclaredAnnotations().length > 0)
        || !of(loaded.getDeclaringClass(), file).isEmpty();
  }
}
