package dev.catwalk.agent.weave;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.TypeInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * A class as the weaver meets it. The JVM offers a class before it loads the supertypes, and would
 * not offer those if we loaded them now, so their names are read from class files.
 */
final class ClassInLoader implements TypeInfo {
  private static final String OBJECT = "java.lang.Object";

  private final Namespaces namespaces;
  private final String name;
  private final @Nullable ClassLoader loader;
  private final @Nullable Class<?> loaded;
  private final byte @Nullable [] bytes;
  private @Nullable Set<String> lineage;
  private boolean lineageHasGap;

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

  /** Whether a supertype had no class file, so that the class needs a second look once loaded. */
  boolean lineageHasGap() {
    return lineageHasGap;
  }

  @Override
  public Collection<String> lineage() {
    if (lineage == null) {
      lineage = new LinkedHashSet<>();
      if (loaded != null) {
        for (Class<?> type : ClassNames.lineage(loaded)) {
          lineage.add(type.getName());
        }
      } else {
        Map<String, List<String>> known = namespaces.of(loader).supertypes();
        if (bytes != null) {
          known.put(name, supertypesIn(bytes));
        }
        collect(name, known, lineage);
      }
    }
    return lineage;
  }

  private void collect(String type, Map<String, List<String>> known, Set<String> into) {
    if (type.equals(OBJECT) || !into.add(type)) {
      return;
    }
    List<String> supertypes = known.get(type);
    if (supertypes == null) {
      byte[] file = ClassFileReader.bytesOf(type, loader);
      if (file == null) {
        lineageHasGap = true;
        return;
      }
      supertypes = supertypesIn(file);
      known.put(type, supertypes);
    }
    for (String supertype : supertypes) {
      collect(supertype, known, into);
    }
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
