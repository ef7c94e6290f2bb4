package dev.catwalk.runtime.probe;

import java.util.ArrayList;
import java.util.List;

/** Facts that follow from a class's binary name. */
public final class ClassNames {
  private static final String[] JDK_PACKAGES = {"java.", "javax.", "jdk.", "sun.", "com.sun."};

  private ClassNames() {}

  /** The name without its package. It keeps the outer class: {@code Outer$Inner}. */
  public static String withoutPackage(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** {@code Inner} for a member class; {@code Outer$1} for one that has no name of its own. */
  public static String simple(String name) {
    String local = withoutPackage(name);
    int start = local.lastIndexOf('$') + 1;
    boolean named = start < local.length() && Character.isLetter(local.charAt(start));
    return named && local.indexOf('/') < 0 ? local.substring(start) : local;
  }

  public static boolean isJdk(String name) {
    for (String prefix : JDK_PACKAGES) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  /** Catwalk itself runs on that module, so it weaves none of its classes for a user. */
  public static boolean isInJavaBase(Class<?> type) {
    return type.getModule().equals(Object.class.getModule());
  }

  /** Those of Catwalk's classes that the game's loaders hold. To weave one would be circular. */
  public static boolean isCatwalk(String name) {
    return name.startsWith("dev.catwalk.boot.") || name.startsWith("dev.catwalk.api.");
  }

  /** The class and all its supertypes but Object, superclasses before interfaces. */
  public static List<Class<?>> lineage(Class<?> type) {
    List<Class<?>> lineage = new ArrayList<>();
    for (Class<?> c = type; c != null && c != Object.class; c = c.getSuperclass()) {
      lineage.add(c);
    }
    for (int i = 0; i < lineage.size(); i++) {
      for (Class<?> implemented : lineage.get(i).getInterfaces()) {
        if (!lineage.contains(implemented)) {
          lineage.add(implemented);
        }
      }
    }
    return lineage;
  }
}
