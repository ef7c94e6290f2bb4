package dev.catwalk.agent.weave;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.TypeInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * A class as the weaver meets it. The JVM offers a class before it loads the supertypes, and would
 * not offer those if we loaded them now, so their names are read from class files.
 */
final class ClassInLoader implements TypeInfo {

  private final Namespaces namespaces;
  private final String name;
  private final @Nullable ClassLoader loader;
  private final @Nullable Class<?> loaded;
  private final byte @Nullable [] bytes;
  private @Nullable List<String> lineage;
  private boolean needsSecondLook;

  ClassInLoader(Namespaces namespaces, Class<?> loaded) {
    this(namespaces, loaded.getName(), loaded.getClassLoader(), loaded, null);
  }

  ClassInLoader(
      Namespaces namespaces,
      String name,
      @Nullable ClassLoader loader,
      @Nullable Class<?> loaded,
      byte @Nullable [] bytes) {
    this.namespaces = namespaces;
    this.name = name;
    this.loader = loader;
    this.loaded = loaded;
    this.bytes = bytes;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public @Nullable ClassLoader loader() {
    return loader;
  }

  /** For a class that is known to be loaded. */
  Class<?> loadedClass() {
    return requireNonNull(loaded);
  }

  /** Tells apart classes of one name in different loaders. */
  String key() {
    return namespaces.of(loader).id() + ":" + name;
  }

  ClassInLoader supertype(String superName) {
    return new ClassInLoader(namespaces, superName, loader, null, null);
  }

  /**
   * Whether a lineage may be wrong until the class has loaded: a supertype had no class file, or
   * this class has other supertypes than the file that a subclass was judged by.
   */
  boolean needsSecondLook() {
    return needsSecondLook;
  }

  @Override
  public Collection<String> lineage() {
    if (lineage == null) {
      lineage = new ArrayList<>();
      if (loaded != null) {
        for (Class<?> type : ClassNames.lineage(loaded)) {
          lineage.add(type.getName());
        }
      } else {
        Map<String, List<String>> known = namespaces.of(loader).supertypes();
        if (bytes != null) {
          List<String> actual = supertypesIn(bytes);
          List<String> filed = known.put(name, actual);
          needsSecondLook = filed != null && !filed.equals(actual);
        }
        collect(name, known, lineage);
      }
    }
    return lineage;
  }

  private void collect(String type, Map<String, List<String>> known, List<String> into) {
    if (into.contains(type)) {
      return;
    }
    into.add(type);
    List<String> supertypes = known.get(type);
    if (supertypes == null) {
      supertypes = supertypesOf(type);
      if (supertypes == null) {
        needsSecondLook = true;
        return;
      }
      known.putIfAbsent(type, supertypes);
    }
    for (String supertype : supertypes) {
      collect(supertype, known, into);
    }
  }

  /** A class of java.base may be loaded, since none is woven as it loads. */
  private @Nullable List<String> supertypesOf(String type) {
    if (ClassBytes.isInJavaBase(type)) {
      Class<?> base = Class.forName(Object.class.getModule(), type);
      return base == null ? null : supertypesOf(base);
    }
    byte[] file = ClassBytes.of(type, loader);
    return file == null ? null : supertypesIn(file);
  }

  private static List<String> supertypesOf(Class<?> type) {
    List<String> names = new ArrayList<>(2);
    Class<?> superclass = type.getSuperclass();
    if (superclass != null && superclass != Object.class) {
      names.add(superclass.getName());
    }
    for (Class<?> implemented : type.getInterfaces()) {
      names.add(implemented.getName());
    }
    return names;
  }

  private static List<String> supertypesIn(byte[] classFile) {
    ClassReader header = new ClassReader(classFile);
    List<String> names = new ArrayList<>(2);
    String superName = header.getSuperName();
    if (superName != null && !superName.equals("java/lang/Object")) {
      names.add(superName.replace('/', '.'));
    }
    for (String implemented : header.getInterfaces()) {
      names.add(implemented.replace('/', '.'));
    }
    return List.copyOf(names);
  }
}
