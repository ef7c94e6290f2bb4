package dev.catwalk.runtime.probe;

import dev.catwalk.runtime.text.Glob;

/** A {@code CLASS#METHOD}. The method is a name or a glob, and {@code new} is the constructor. */
public record MethodPattern(ClassPattern owner, Glob method) {
  public static MethodPattern parse(String text) {
    int hash = text.indexOf('#');
    String name = text.substring(hash + 1);
    name = name.endsWith("()") ? name.substring(0, name.length() - 2) : name;
    if (hash < 0 || name.isEmpty() || name.contains("(") || name.contains("#")) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a CLASS#METHOD, such as Enemy#update, Enemy#new or Enemy#*.");
    }
    return new MethodPattern(
        new ClassPattern(text.substring(0, hash)),
        new Glob(name.equals("new") ? MethodInfo.CONSTRUCTOR : name));
  }

  /** A glob leaves constructors out: they are asked for by name. */
  public boolean wants(String methodName) {
    return method.matches(methodName) && (method.isExact() || !methodName.startsWith("<"));
  }

  /** A glob means a class's own methods, and a name also means the one that it inherits. */
  public boolean followsInheritance() {
    return method.isExact() && !method.pattern().equals(MethodInfo.CONSTRUCTOR);
  }
}
