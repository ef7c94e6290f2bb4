package dev.catwalk.agent.build;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives each lambda in a jar a class file. Otherwise the JVM generates that class at the lambda's
 * first use, which takes ten times as long as to load it, often on the game's thread.
 */
public final class LambdasToClasses {
  private LambdasToClasses() {}

  /** The argument is the jar, which is changed in place. */
  public static void main(String[] arguments) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
        Stream<Path> files = Files.walk(jar.getPath("dev", "catwalk"))) {
      List<byte[]> ours = new ArrayList<>();
      for (Path file : files.filter(file -> file.toString().endsWith(".class")).toList()) {
        ours.add(Files.readAllBytes(file));
      }
      for (Map.Entry<String, byte[]> made : convert(ours).entrySet()) {
        Files.write(jar.getPath(made.getKey() + ".class"), made.getValue());
      }
    }
  }

  /** The old classes and the new, by internal name. Each nest must be given whole. */
  static Map<String, byte[]> convert(List<byte[]> classFiles) {
    Map<String, ClassNode> classes = new TreeMap<>();
    for (byte[] file : classFiles) {
      ClassNode node = new ClassNode();
      new ClassReader(file).accept(node, 0);
      classes.put(node.name, node);
    }
    for (ClassNode owner : List.copyOf(classes.values())) {
      ClassNode host =
          owner.nestHostClass == null ? owner : requireNonNull(classes.get(owner.nestHostClass));
      for (ClassNode lambda : extractFrom(owner)) {
        // A lambda's body is a private method.
        lambda.visitNestHost(host.name);
        host.visitNestMember(lambda.name);
        classes.put(lambda.name, lambda);
      }
    }
    Map<String, byte[]> converted = new TreeMap<>();
    for (ClassNode node : classes.values()) {
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      node.accept(writer);
      converted.put(node.name, writer.toByteArray());
    }
    return converted;
  }

  private static List<ClassNode> extractFrom(ClassNode owner) {
    List<ClassNode> lambdas = new ArrayList<>();
    for (MethodNode method : owner.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof InvokeDynamicInsnNode site && LambdaClass.canReplace(site)) {
          LambdaClass lambda = new LambdaClass(owner.name + "$$" + lambdas.size(), site);
          method.instructions.set(site, lambda.creation());
          lambdas.add(lambda.generate());
        }
      }
    }
    return lambdas;
  }
}
