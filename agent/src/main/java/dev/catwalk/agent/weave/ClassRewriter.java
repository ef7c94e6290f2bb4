package dev.catwalk.agent.weave;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** Weaves one class, starting from the bytes that the JVM and other agents have handed on. */
final class ClassRewriter extends ClassVisitor {
  private static final int SKIPPED = Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE | Opcodes.ACC_BRIDGE;

  private final ClassInLoader type;
  private final List<PlanWeaving> weavings;
  private final Set<String> tooLarge;
  private int version;
  private boolean changed;

  private ClassRewriter(
      ClassWriter writer, ClassInLoader type, List<PlanWeaving> weavings, Set<String> tooLarge) {
    super(Opcodes.ASM9, writer);
    this.type = type;
    this.weavings = weavings;
    this.tooLarge = tooLarge;
  }

  /** Returns null if no method was woven. */
  static byte @Nullable [] rewrite(byte[] bytes, ClassInLoader type, List<PlanWeaving> weavings) {
    ClassReader reader = new ClassReader(bytes);
    Set<String> tooLarge = new HashSet<>();
    while (true) {
      ClassWriter writer = new ClassWriter(reader, 0);
      ClassRewriter rewriter = new ClassRewriter(writer, type, weavings, tooLarge);
      reader.accept(rewriter, ClassReader.EXPAND_FRAMES);
      try {
        return rewriter.changed ? writer.toByteArray() : null;
      } catch (MethodTooLargeException e) {
        if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
          throw e;
        }
      }
    }
  }

  @Override
  public void visit(
      int classVersion,
      int access,
      String name,
      @Nullable String signature,
      @Nullable String superName,
      String @Nullable [] interfaces) {
    version = classVersion & 0xffff;
    super.visit(classVersion, access, name, signature, superName, interfaces);
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    MethodVisitor out = super.visitMethod(access, name, descriptor, signature, exceptions);
    List<PlanWeaving> interested = new ArrayList<>();
    for (PlanWeaving weaving : weavings) {
      if (isWeavable(access, name) && weaving.plan().wants(name)) {
        // The oldest weaving is applied last, so that it is the outermost.
        interested.add(0, weaving);
      }
    }
    if (interested.isEmpty()) {
      return out;
    }
    return new MethodNode(Opcodes.ASM9, access, name, descriptor, signature, exceptions) {
      @Override
      public void visitEnd() {
        MethodInfo info = MethodInfos.of(this);
        for (PlanWeaving weaving : interested) {
          weave(this, info, weaving);
        }
        accept(out);
      }
    };
  }

  /** What the compiler made up only forwards to a real method, which would be reported twice. */
  static boolean isWeavable(int access, String name) {
    boolean madeUp =
        (access & Opcodes.ACC_SYNTHETIC) != 0 && (name.contains("$") || name.startsWith("<"));
    return (access & SKIPPED) == 0 && !madeUp;
  }

  private void weave(MethodNode method, MethodInfo info, PlanWeaving weaving) {
    try {
      Site site = weaving.siteFor(type, info);
      if (site == null) {
        return;
      }
      if (tooLarge.contains(method.name + method.desc)) {
        throw new IllegalArgumentException("it would pass the JVM's limit of 64 KiB of code");
      }
      new ProbeInserter(type.name().replace('.', '/'), version, method)
          .insert(site.number(), site.readsArguments());
      changed = true;
    } catch (IllegalArgumentException refusal) {
      weaving.failed(type, info, Failures.explain(refusal));
    }
  }
}
