package dev.catwalk.games.hosts;

import dev.catwalk.games.script.Script;
import java.io.IOException;
import java.util.function.IntSupplier;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;

/** Merges a mod into a class as it loads, as Mixin does. The class file stays as it was. */
public final class Mixer extends ClassLoader {
  private static final String WIZARD = Mixer.class.getName() + "$Wizard";
  private static IntSupplier wizard;

  public interface Caster {}

  public static class Wizard implements IntSupplier {
    String name = "Plain";

    String getName() {
      return name;
    }

    @Override
    public int getAsInt() {
      return 0;
    }
  }

  /** Its interfaces and fields are added, and its methods are added or take the others' place. */
  abstract static class Mod implements IntSupplier, Caster {
    int mana;

    String getName() {
      return "Modded";
    }

    @Override
    public int getAsInt() {
      return cast(7);
    }

    int cast(int cost) {
      mana = cost;
      return mana;
    }
  }

  public static void main(String[] arguments) throws Exception {
    wizard = (IntSupplier) new Mixer().mix().getConstructor().newInstance();
    Script.run(Mixer.class);
  }

  static int act() {
    return wizard.getAsInt();
  }

  private Class<?> mix() throws IOException {
    ClassNode target = new ClassNode();
    new ClassReader(WIZARD).accept(target, 0);
    ClassNode mod = new ClassNode();
    SimpleRemapper rename =
        new SimpleRemapper(Opcodes.ASM9, Type.getInternalName(Mod.class), target.name);
    new ClassReader(Mod.class.getName()).accept(new ClassRemapper(mod, rename), 0);
    target.interfaces = mod.interfaces;
    target.fields.addAll(mod.fields);
    target.methods.removeIf(method -> !method.name.equals("<init>"));
    mod.methods.stream()
        .filter(method -> !method.name.equals("<init>"))
        .forEach(target.methods::add);
    ClassWriter writer = new ClassWriter(0);
    target.accept(writer);
    byte[] bytes = writer.toByteArray();
    return defineClass(WIZARD, bytes, 0, bytes.length);
  }
}
